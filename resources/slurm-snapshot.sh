#!/bin/sh
# Prints what Rackwright needs to know of a running Slurm. It only reads.
# Rackwright runs it for a slurm:// source; its saved output opens as a source too.

snapshot() {
    # Over ssh, Slurm is often only on a login shell's path.
    if ! command -v scontrol >/dev/null 2>&1; then
        PATH=$PATH:$(bash -lc 'printf "\n%s" "$PATH"' 2>/dev/null | tail -n 1)
    fi
    unset SLURM_BITSTR_LEN SLURM_JSON SLURM_TIME_FORMAT SLURM_TOPO_LEN SLURM_YAML SCONTROL_FEDERATION SCONTROL_SIBLING
    set -e
    config=$(scontrol show config)
    printf '\n#slurm-snapshot %s\n' "$(date -u +%Y-%m-%dT%H:%M:%SZ)"
    echo '#section config'
    printf '%s\n' "$config" | grep -E '^(SLURM_VERSION|Topology|SelectType|EnforcePartLimits)'
    echo '#section topoconf'
    scontrol show topoconf 2>/dev/null || true # only since 25.05
    echo '#section topology'
    scontrol show topology
    echo '#section partitions'
    scontrol --all --oneliner show partitions
    echo '#section nodes'
    scontrol --all --future --oneliner show nodes
    echo '#section jobs'
    scontrol --all --oneliner show jobs
    echo '#section end'
}

snapshot </dev/null
