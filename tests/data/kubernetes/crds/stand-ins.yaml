# Our own stand-ins for the custom resources of Kueue, KAI, NFD and the DRA driver. They know only the fields that
# Rackwright writes, so strict validation refuses any other. docs/kubernetes.md says how to test with the real ones.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: topologies.kueue.x-k8s.io
spec:
  group: kueue.x-k8s.io
  scope: Cluster
  names: {kind: Topology, plural: topologies}
  versions:
  - name: v1beta2
    served: true
    storage: true
    schema: &schema
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            required: [levels]
            properties:
              levels:
                type: array
                minItems: 1
                maxItems: 16
                x-kubernetes-validations: [{rule: oldSelf == self, message: the levels are immutable}]
                items:
                  type: object
                  required: [nodeLabel]
                  properties:
                    nodeLabel: {type: string, maxLength: 316}
  - {name: v1beta1, served: true, storage: false, schema: *schema}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: resourceflavors.kueue.x-k8s.io
spec:
  group: kueue.x-k8s.io
  scope: Cluster
  names: {kind: ResourceFlavor, plural: resourceflavors}
  versions:
  - name: v1beta2
    served: true
    storage: true
    schema: &schema
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              topologyName: {type: string}
              nodeLabels: {type: object, minProperties: 1, maxProperties: 8, additionalProperties: {type: string}}
              tolerations:
                type: array
                maxItems: 8
                items:
                  type: object
                  properties: {key: {type: string}, operator: {type: string}, value: {type: string}, effect: {type: string}}
  - {name: v1beta1, served: true, storage: false, schema: *schema}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: topologies.kai.scheduler
spec:
  group: kai.scheduler
  scope: Cluster
  names: {kind: Topology, plural: topologies}
  versions:
  - name: v1alpha1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            required: [levels]
            properties:
              levels:
                type: array
                minItems: 1
                maxItems: 16
                x-kubernetes-validations: [{rule: oldSelf == self, message: the levels are immutable}]
                items:
                  type: object
                  required: [nodeLabel]
                  properties:
                    nodeLabel: {type: string, maxLength: 316}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: nodefeatures.nfd.k8s-sigs.io
spec:
  group: nfd.k8s-sigs.io
  scope: Namespaced
  names: {kind: NodeFeature, plural: nodefeatures}
  versions:
  - name: v1alpha1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              features:
                type: object
                properties:
                  attributes:
                    type: object
                    additionalProperties:
                      type: object
                      required: [elements]
                      properties:
                        elements: {type: object, additionalProperties: {type: string}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: nodefeaturegroups.nfd.k8s-sigs.io
spec:
  group: nfd.k8s-sigs.io
  scope: Namespaced
  names: {kind: NodeFeatureGroup, plural: nodefeaturegroups}
  versions:
  - name: v1alpha1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            required: [featureGroupRules]
            properties:
              featureGroupRules:
                type: array
                items:
                  type: object
                  required: [name]
                  properties:
                    name: {type: string}
                    matchFeatures:
                      type: array
                      items:
                        type: object
                        required: [feature]
                        properties:
                          feature: {type: string}
                          matchExpressions:
                            type: object
                            additionalProperties:
                              type: object
                              required: [op]
                              properties: {op: {type: string}, value: {type: array, items: {type: string}}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: computedomains.resource.nvidia.com
spec:
  group: resource.nvidia.com
  scope: Namespaced
  names: {kind: ComputeDomain, plural: computedomains}
  versions:
  - name: v1beta1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            required: [channel]
            properties:
              numNodes: {type: integer}
              channel:
                type: object
                required: [resourceClaimTemplate]
                properties:
                  resourceClaimTemplate: {type: object, required: [name], properties: {name: {type: string}}}
