image:
  # Build installer/Containerfile, and push it to a registry of yours.
  repository: ""
  # In quotes if it looks like a number; by default the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

# k8s-labels, nfd, slinky, kueue or kai. The service account gets only the rights that this one needs.
format: k8s-labels
# Of the Topology (kueue, kai) or the ConfigMap (slinky); by default gpu-fabric or slurm-topology.
objectName: ""
# Of nfd-master or of Slinky's pods; by default node-feature-discovery or slurm.
objectNamespace: ""

# This cluster's own labels, web addresses, or names from `files`. All are merged.
sources:
  - kubernetes://
# Saved sources or name maps, by file name: --set-file 'files.fabric=fabric.ibnetdiscover'. 1 MiB in all.
files: {}
# Live sources, by name: {prod: {source: aws, settings: {region: us-west-2}}}
connections: {}
secrets:
  # An existing Secret whose keys become environment variables, such as NETQ_PASSWORD.
  environment: ""
  # An existing Secret whose keys become files in /etc/rackwright-secrets, such as a key file.
  files: ""

intervalSeconds: 300
# More options of watch, such as [--max-drop=20, --names=hosts].
extraArgs: []

resources:
  requests:
    cpu: 50m
    memory: 128Mi
  limits:
    memory: 1Gi
nodeSelector: {}
tolerations: []
