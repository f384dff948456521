current-context: a
clusters:
- name: a
  cluster: &c {server: "https://127.0.0.1:1"}
- name: b
  cluster:
    <<: *c
contexts:
- name: a
  context: {cluster: a}
