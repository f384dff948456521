{{- define "rackwright.selector" -}}
app.kubernetes.io/name: rackwright
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "rackwright.metadata" -}}
name: {{ .Release.Name | quote }}
namespace: {{ .Release.Namespace | quote }}
labels:
  {{- include "rackwright.selector" . | nindent 2 }}
{{- end }}

{{/* Roles live outside the release's namespace, so their name holds it. */}}
{{- define "rackwright.roleName" -}}
{{ printf "rackwright:%s:%s" .Release.Namespace .Release.Name | quote }}
{{- end }}

{{- define "rackwright.subjects" -}}
subjects:
  - kind: ServiceAccount
    name: {{ .Release.Name | quote }}
    namespace: {{ .Release.Namespace | quote }}
{{- end }}

{{/* Each is empty for a format that has none. */}}
{{- define "rackwright.objectName" -}}
{{- with get (dict "slinky" "slurm-topology" "kueue" "gpu-fabric" "kai" "gpu-fabric") .Values.format }}
{{- default . $.Values.objectName }}
{{- end }}
{{- end }}

{{- define "rackwright.objectNamespace" -}}
{{- with get (dict "slinky" "slurm" "nfd" "node-feature-discovery") .Values.format }}
{{- default . $.Values.objectNamespace }}
{{- end }}
{{- end }}
