{{- $format := .Values.format }}
{{- $name := include "rackwright.objectName" . }}
{{- $reads := has "kubernetes://" .Values.sources }}
{{- $writesNodes := or (eq $format "k8s-labels") (and (eq $format "slinky") (has "--dynamic-nodes" .Values.extraArgs)) -}}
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
  - apiGroups: [""]
    resources: [nodes]
    verbs: [list{{ if $reads }}, watch{{ end }}{{ if $writesNodes }}, patch{{ end }}]
  {{- if and $reads (eq $format "slinky") }}
  # Slurm's node names come from the slurmd pods.
  - apiGroups: [""]
    resources: [pods]
    verbs: [list, watch]
  {{- end }}
  {{- if has $format (list "kueue" "kai") }}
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
