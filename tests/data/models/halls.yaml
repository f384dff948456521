# Two NVLink domains of sub-domains, a host on a spine, and a leaf straight under the top.
switches:
  top:
    labels:
      topology.kubernetes.io/region: north
    switches: [hall-a, hall-b, service]
  hall-a:
    annotations:
      accelerator.topology.test/domain: alpha
    switches: [a1, a2, a3]
  hall-b:
    annotations:
      accelerator.topology.test/domain: beta
    switches: [b1, b2, spare]
blocks:
  - {switch: a1, nodes: ["a[01-04]"], annotations: {accelerator.topology.test/sub-domain: r1}}
  - {switch: a2, nodes: ["a[05-08]"], annotations: {accelerator.topology.test/sub-domain: r2}}
  - {switch: a3, nodes: ["a[09-11]"], annotations: {accelerator.topology.test/sub-domain: r3}}
  - {switch: b1, nodes: ["b[01-04]"], annotations: {accelerator.topology.test/sub-domain: r1}}
  - {switch: b2, nodes: ["b[05-08]"], annotations: {accelerator.topology.test/sub-domain: r2}}
  - {switch: top, nodes: [login]}
  - {switch: service, nodes: [store1, store2]}
