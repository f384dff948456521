{{- $format := .Values.format }}
{{- $name := include "rackwright.objectName" . }}
{{- $reads := false }}
{{- range .Values.sources }}{{ $reads = or $reads (hasPrefix "kubernetes://" .) }}{{ end }}
{{- /* The option may also stand in a file that --params names. */}}
{{- $dynamic := has "--dynamic-nodes" .Values.extraArgs }}
{{- range .Values.files }}{{ $dynamic = or $dynamic (regexMatch "useDynamicNodes\"?\\s*:\\s*\"?true" (toString .)) }}{{ end }}
{{- $writesNodes := or (eq $format "k8s-labels") (and (eq $format "slinky") $dynamic) }}
{{- $writesLevels := has $format (list "kueue" "kai") -}}
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "rackwright.metadata" . | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ include "rackwright.roleName" . }}
rules:
  {{- if or $reads (not $writesLevels) }}
  - apiGroups: [""]
    resources: [nodes]
    verbs: [list{{ if $reads }}, watch{{ end }}{{ if $writesNodes }}, patch{{ end }}]
  {{- end }}
  {{- if and $reads $writesLevels }}
  # They tell which nodes have GPUs under DRA.
  - apiGroups: [resource.k8s.io]
    resources: [resourceslices]
    verbs: [list, watch]
  {{- end }}
  {{- if and $reads (eq $format "kai") }}
  # The levels keep the aliases that they were given.
  - apiGroups: [kai.scheduler]
    resources: [topologies]
    verbs: [list]
  {{- end }}
  {{- if and $reads (eq $format "slinky") }}
  # Slurm's node names come from the slurmd pods.
  - apiGroups: [""]
    resources: [pods]
    verbs: [list, watch]
  {{- end }}
  {{- if $writesLevels }}
  - apiGroups: [{{ ternary "kueue.x-k8s.io" "kai.scheduler" (eq $format "kueue") }}]
    resources: [topologies]
    resourceNames: [{{ $name | quote }}]
    verbs: [get, create, patch]
  {{- end }}
  {{- if eq $format "kueue" }}
  - apiGroups: [kueue.x-k8s.io]
    resources: [resourceflavors]
    verbs: [get, create, patch]
  {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ include "rackwright.roleName" . }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: {{ include "rackwright.roleName" . }}
{{ include "rackwright.subjects" . }}
{{- with $namespace := include "rackwright.objectNamespace" . }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ include "rackwright.roleName" $ }}
  namespace: {{ $namespace | quote }}
rules:
  {{- if eq $format "nfd" }}
  - apiGroups: [nfd.k8s-sigs.io]
    resources: [nodefeatures, nodefeaturegroups]
    verbs: [get, list, create, patch, delete]
  {{- else }}
  - apiGroups: [""]
    resources: [configmaps]
    resourceNames: [{{ $name | quote }}]
    verbs: [get, create, patch]
  {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ include "rackwright.roleName" $ }}
  namespace: {{ $namespace | quote }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: {{ include "rackwright.roleName" $ }}
{{ include "rackwright.subjects" $ }}
{{- end }}
