- topology: loop
  ring:
    rings:
      - {ring: r1, nodes: "n[5-8],n[1-4]"}
- topology: cube
  cluster_default: true
  torus3d:
    toruses:
      - name: t1
        dims: {x: 2, y: 2, z: 2}
        nodes: n[1-8]
        placements:
          - dims: {x: 2, y: 1, z: 1}
- topology: plain
  flat: {alpha_step_rank: true}
