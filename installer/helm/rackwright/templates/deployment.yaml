{{- $args := list "watch" "--apply" (print "--format=" .Values.format) (print "--interval=" (int .Values.intervalSeconds)) }}
{{- $args = concat $args (list "--state=/var/lib/rackwright/state" "--metrics=/var/lib/rackwright/metrics.prom") }}
{{- with include "rackwright.objectName" . }}{{ $args = append $args (print "--name=" .) }}{{ end }}
{{- with include "rackwright.objectNamespace" . }}{{ $args = append $args (print "--namespace=" .) }}{{ end }}
{{- range $name, $_ := .Values.connections }}{{ $args = append $args (printf "--connect=./connection-%s.json" $name) }}{{ end }}
{{- $args = concat $args .Values.extraArgs (list "--") .Values.sources -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "rackwright.metadata" . | nindent 2 }}
spec:
  # Two would apply the same change twice.
  replicas: 1
  strategy:
    type: Recreate
  selector:
    matchLabels:
      {{- include "rackwright.selector" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "rackwright.selector" . | nindent 8 }}
      annotations:
        # Connections are read once, so a change must make a new pod. A changed file is seen without one.
        checksum/connections: {{ toJson .Values.connections | sha256sum | quote }}
    spec:
      serviceAccountName: {{ .Release.Name | quote }}
      enableServiceLinks: false
      imagePullSecrets: {{ toJson .Values.image.pullSecrets }}
      nodeSelector: {{ toJson .Values.nodeSelector }}
      tolerations: {{ toJson .Values.tolerations }}
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        fsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: watch
          {{- $repository := required "set image.repository to where you pushed the image of installer/Containerfile" .Values.image.repository }}
          image: {{ printf "%s:%v" $repository (default .Chart.AppVersion .Values.image.tag) | quote }}
          imagePullPolicy: {{ .Values.image.pullPolicy | quote }}
          workingDir: /etc/rackwright
          # The kubelet would take $(NAME) for a variable.
          args:
            {{- range $args }}
            - {{ replace "$" "$$" . | toJson }}
            {{- end }}
          env:
            - name: HOME
              value: /var/lib/rackwright
            - name: TMPDIR
              value: /var/lib/rackwright
          {{- with .Values.secrets.environment }}
          envFrom:
            - secretRef:
                name: {{ quote . }}
          {{- end }}
          # Ready while the last run left the cluster current.
          readinessProbe:
            exec:
              command: [grep, -qx, "rackwright_watch_ok.* 1", /var/lib/rackwright/metrics.prom]
          resources: {{ toJson .Values.resources }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: files
              mountPath: /etc/rackwright
              readOnly: true
            - name: state
              mountPath: /var/lib/rackwright
            {{- if .Values.secrets.files }}
            - name: secrets
              mountPath: /etc/rackwright-secrets
              readOnly: true
            {{- end }}
      volumes:
        - name: files
          configMap:
            name: {{ .Release.Name | quote }}
        - name: state
          emptyDir: {}
        {{- with .Values.secrets.files }}
        - name: secrets
          secret:
            secretName: {{ quote . }}
            defaultMode: 0440
        {{- end }}
