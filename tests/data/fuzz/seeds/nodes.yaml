apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: n1
    labels:
      nvidia.com/gpu.clique: abc.1
  status:
    allocatable:
      nvidia.com/gpu: "4"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Node
  metadata:
    name: n2
  spec:
    unschedulable: true
  status:
    conditions:
    - type: Ready
      status: "True"
kind: List
