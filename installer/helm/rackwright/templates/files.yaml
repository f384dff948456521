{{- $files := deepCopy .Values.files }}
{{- range $name, $connection := .Values.connections }}
{{- $saved := dict "connection_version" 1 "name" $name "source" $connection.source "settings" (default dict $connection.settings) }}
{{- $_ := set $files (printf "connection-%s.json" $name) (toJson $saved) }}
{{- end -}}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "rackwright.metadata" . | nindent 2 }}
data: {{ toJson $files }}
