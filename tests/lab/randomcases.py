"""Seeded random clusters and jobs."""

import itertools
import json
import re

from hostlists import compress, expand


def name_nodes(rng, sizes):
    """One list of node names per rack or leaf, in one of several site styles."""
    style = rng.choice(["padded", "padded", "bare", "rack", "bare-rack"])
    serial = itertools.count(1)
    pattern = {"padded": "gb{n:03}", "bare": "nvl{n}",
               "rack": "r{r:02}n{s:02}", "bare-rack": "rack{r}-t{s}"}[style]
    units = [[pattern.format(n=next(serial), r=r, s=s + 1) for s in range(size)]
             for r, size in enumerate(sizes, 1)]
    if style in ("padded", "bare") and rng.random() < 0.12:  # names that ignore the cabling
        names = iter(itertools.chain(*units))
        units = [[] for _ in sizes]
        for slot in range(max(sizes)):
            for unit, size in zip(units, sizes):
                if slot < size:
                    unit.append(next(names))
    if rng.random() < 0.25:  # file order differs from name order
        rng.shuffle(units)
    return units


def block_topology(rng, wide):
    """Returns the text, the nodes of each block and the block sizes in force."""
    base = rng.choice([18] * 8 + [16] + ([8, 9, 36] if wide else []))
    count = rng.choice([2, 3, 4, 4, 6, 8, 8, 8, 12, 16, 16, 24, 32] + ([5, 7, 11, 20] * wide))
    count = max(min(count, 600 // base), -(-36 // base))
    sizes = [base] * count
    flavour = rng.choice(["even"] * 5 + ["short", "short", "placeholder", "long"])
    for index in rng.sample(range(count), max(1, count // 4)) if count > 3 else []:
        sizes[index] = {"even": base, "short": rng.randint(base // 2, base - 1),
                        "placeholder": 0, "long": base + rng.randint(1, 2)}[flavour]
    if flavour == "even" and base == 16 and rng.random() < 0.7:
        sizes = [18] * count  # plan with 16, keep two spares in each rack
    units = name_nodes(rng, sizes)
    factors = rng.choice([[1], [1], [1, 2], [1, 4], [1, 8], [1, 2, 4], [1, 2, 8], [1, 4, 16], None]
                         + ([[1, 16], [1, 4, 8], [1, 2, 16], [1, 2, 4, 8]] if wide else []))
    lines = [f"BlockName=b{i:02}" + (f" Nodes={compress(unit)}" if unit else "")
             for i, unit in enumerate(units, 1)]
    if factors:
        lines.append("BlockSizes=" + ",".join(str(base * f) for f in factors))
    else:
        base, factors = len(next(unit for unit in units if unit)), [1, 2, 4, 8, 16]
    return "\n".join(lines) + "\n", units, [base * f for f in factors]


def tree_topology(rng, wide):
    """Returns the text and the nodes of each leaf."""
    shape = rng.choice(["two", "two", "three", "three", "three", "islands", "rails", "overlap",
                        "spines"] + (["four", "lopsided", "islands"] if wide else []))
    width = rng.choice([8, 16, 18, 18, 18, 32] + ([4, 9, 20] if wide else []))
    count = rng.choice([3, 4, 6, 8, 8, 12, 16, 24, 32])
    count = max(min(count, 600 // width), -(-36 // width))
    sizes = [width] * count
    if rng.random() < 0.35 and width * count >= 72:
        sizes = [rng.choice([width, rng.randint(width // 2, width)]) for _ in sizes]
    units = name_nodes(rng, sizes)
    leaves = [list(unit) for unit in units]
    if shape == "rails" and count <= 16:  # every node hangs under two leaves
        leaves = [unit for unit in leaves for _ in range(2)]
    elif shape in ("rails", "overlap"):  # some nodes also hang under the next leaf
        for index in rng.sample(range(count - 1), max(1, count // 3)):
            leaves[index + 1] += units[index][-rng.randint(1, max(1, width // 2)):]
    tier = [f"leaf{i:02}" for i in range(1, len(leaves) + 1)]
    lines = [f"SwitchName={name} Nodes={compress(leaf)}" for name, leaf in zip(tier, leaves)]

    def gather(children, prefix):
        step, even, parents = rng.choice([2, 3, 4, 4, 8]), rng.random() < 0.6, []
        step = min(step, max(1, len(children) // 2))
        while children:
            take = step if even else rng.randint(1, step + 1)
            parents.append(f"{prefix}{len(parents) + 1}")
            lines.append(f"SwitchName={parents[-1]} Switches={compress(children[:take])}")
            children = children[take:]
        return parents

    if shape == "lopsided":  # one leaf hangs straight off the top
        tier = gather(tier[:-1], "spine") + tier[-1:]
    elif shape in ("three", "four", "islands") or (shape != "two" and rng.random() < 0.5):
        tier = gather(tier, "spine")
    if shape == "four" or (shape == "islands" and len(tier) > 3 and rng.random() < 0.4):
        tier = gather(tier, "pod")
    if shape != "islands":
        for index in range(rng.randint(2, 4) if shape == "spines" else 1):
            lines.append(f"SwitchName=core{index + 1} Switches={compress(tier)}")
    order = rng.random()
    if order < 0.2:
        lines.reverse()
    elif order < 0.3:
        rng.shuffle(lines)
    return "\n".join(lines) + "\n", units


def occupancy(rng, units):
    """Returns the busy nodes and the drained nodes."""
    load = rng.choice([0, 0.1, 0.1, 0.2, 0.3, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9])
    style = rng.choice(["scatter", "ties", "ties", "runs", "racks"])
    shares = [min(1, max(0, load + step)) for step in (-0.2, 0, 0.2)] if load else [0]
    busy = []
    for unit in units:
        share = {"scatter": sum(rng.random() < load for _ in range(18)) / 18,
                 "ties": rng.choice(shares),
                 "runs": min(1, rng.uniform(0, 2 * load)),
                 "racks": 1 if rng.random() < load * 0.8 else rng.choice([0, 0, load / 2])}[style]
        count = round(share * len(unit))
        start = rng.choice([0, rng.randint(0, len(unit) - count)])
        busy += rng.sample(unit, count) if style == "scatter" else unit[start:start + count]
    nodes = list(itertools.chain(*units))
    if len(busy) > 0.9 * len(nodes):
        busy = busy[:int(0.9 * len(nodes))]
    idle = sorted(set(nodes) - set(busy))
    count = rng.choice([0, 0, 0, 1, 2, len(idle) // 12])
    return busy, rng.sample(idle, min(count, len(idle) - 1))


def node_flags(rng, count, free, nodes):
    """Now and then an --exclude or a --nodelist."""
    roll, roomy = rng.random(), [unit for unit in free if unit]
    if roll < 0.07:
        unit = rng.choice(roomy)
        return f" --exclude={compress(rng.sample(unit, rng.randint(1, len(unit))))}"
    if roll < 0.16:
        start = rng.randrange(len(roomy))
        pool = list(itertools.chain(*roomy[start:start + rng.choice([1, 1, 2, 3])]))
        pool = nodes if rng.random() < 0.12 else pool
        return f" --nodelist={compress(rng.sample(pool, min(len(pool), count, rng.randint(1, 4))))}"
    return ""


def block_job(rng, sizes, free, nodes):
    base, total, most = sizes[0], sum(map(len, free)), max(map(len, free))
    kind = rng.choice(["small"] * 3 + ["large"] * 6 + ["segment"] * 9 + ["odd"])
    flags = ""
    if kind == "small":
        count = rng.choice([1, base] + [rng.randint(2, max(2, min(base, most)))] * 6)
    elif kind == "large":
        count = rng.randint(base + 1, max(base + 2, int(total * rng.choice([0.2, 0.4, 0.8]))))
        count = rng.choice([count, count, max(base, count // base * base), -(-count // 16) * 16])
    elif kind == "segment":
        fitting = [s for s in (1, 2, 3, 4, 4, 6, 8, 8, 9, 12, 16, 16, 16, 18, 18) if s <= most]
        size = rng.choice(fitting if rng.random() < 0.8 else [16, 18, 20, 24, 32, 36, 64])
        spread, together = rng.random() < 0.3, rng.random() < 0.35
        room = sum(min(len(unit) // size, 1 if spread else 99) for unit in free)
        room = room if size <= base else total // size // 2
        count = size * rng.randint(2, max(2, min(room + 1, rng.choice([4, 8, 24]))))
        flags = (f" --segment={size}" + " --spread-segments" * spread
                 + " --consolidate-segments" * together)
        if rng.random() < 0.06 and count <= total:
            pool = list(itertools.chain(*(u[:len(u) // size * size] for u in free)))
            return f"-N {count}{flags} --nodelist={compress((pool or nodes)[-count:])}"
    else:
        count, size = rng.choice([(len(nodes) + 1, 0), (len(nodes), 0), (total, 0), (20, 8),
                                  (6, 16), (16, 16), (1, 1), (total + 1, 1)])
        flags = f" --segment={size}" if size else ""
    if rng.random() < 0.1 and any(len(unit) >= base for unit in free):
        flags += " --exclusive=topo"
    extra = node_flags(rng, count, free, nodes)
    if "--nodelist" in extra and "--segment" in flags and rng.random() < 0.8:
        extra = ""
    return f"-N {count}{flags}{extra}"


def tree_job(rng, free, nodes):
    total, most = sum(map(len, free)), max(map(len, free))
    count = rng.choice([rng.randint(min(2, most), most)] * 6
                       + [rng.randint(most, min(total, 4 * most))] * 12
                       + [rng.randint(1, total)] * 8 + [1, total, total + 1, len(nodes) + 1])
    flags = ""
    if rng.random() < 0.18:
        flags = f" --switches={max(1, -(-count // most) + rng.choice([-1, 0, 0, 0, 1]))}"
    return f"-N {count}{flags}{node_flags(rng, count, free, nodes)}"


def random_case(rng, kind, wide):
    if kind == "block":
        text, units, sizes = block_topology(rng, wide)
    else:
        text, units = tree_topology(rng, wide)
    nodes = list(itertools.chain(*units))
    busy, down = occupancy(rng, units)
    taken = set(busy + down)
    free = [[name for name in unit if name not in taken] for unit in units]
    job = block_job(rng, sizes, free, nodes) if kind == "block" else tree_job(rng, free, nodes)
    if rng.random() < 0.03:  # nodes that the topology does not mention
        nodes += expand(rng.choice(["cpu[1-4]", "x86-[01-08]"]))
    return {"topology": text, "nodes": compress(nodes), "busy": compress(busy),
            "down": compress(down), "job": job}


def as_yaml(name, text):
    """One entry of topology.yaml with the meaning of this topology.conf."""
    rows = [dict(re.findall(r"(\w+)=(\S+)", line)) for line in text.splitlines()]
    keys = {"BlockName": "block", "SwitchName": "switch", "Nodes": "nodes", "Switches": "children"}
    units = [{keys[key]: value for key, value in row.items()} for row in rows if "BlockSizes" not in row]
    if "switch" in units[0]:
        return {"topology": name, "tree": {"switches": units}}
    sizes = [int(size) for row in rows if "BlockSizes" in row for size in row["BlockSizes"].split(",")]
    return {"topology": name, "block": {"blocks": units, **({"block_sizes": sizes} if sizes else {})}}


def in_partition(rng, case):
    """The same job in a partition of some of the nodes, under that topology or a flat one."""
    nodes = expand(case["nodes"])
    start = rng.choice([0, rng.randrange(len(nodes) // 2)])
    members = rng.choice([nodes, nodes[start:start + rng.randint(len(nodes) // 2, len(nodes))],
                          rng.sample(nodes, len(nodes) * 9 // 10)])
    limits = rng.choice([""] * 12 + [" MaxNodes=20", " MinNodes=10", " State=DOWN", " State=DRAIN"])
    topologies = [{"topology": "plain", "cluster_default": True, "flat": True},
                  as_yaml("shaped", case["topology"])]
    return {**case, "file": "topology.yaml", "topology": json.dumps(topologies),
            "settings": [f"PartitionName=p Nodes={compress(members)} OverSubscribe=EXCLUSIVE{limits} "
                         f"Topology={rng.choice(['shaped', 'plain'])}"],
            "job": case["job"] + " -p p"}


def with_gpus(rng, case):
    """The same job, asked for in GPUs or tasks on nodes with four GPUs."""
    count, rest = re.fullmatch(r"-N (\d+)(.*)", case["job"]).groups()
    count = int(count)
    size = rng.choice([f"--gpus={4 * count} --gpus-per-node=4", f"--gpus={2 * count} --gpus-per-node=2",
                       f"-N {count} --gpus-per-node=4", f"-N {count} --gres=gpu:4",
                       f"-N {count} --gpus={4 * count}", f"--gpus={4 * count}",
                       f"-n {4 * count} --ntasks-per-node=4 --gpus-per-task=1"])
    return {**case, "job": size + rest,
            "settings": [*case.get("settings", ()), "GresTypes=gpu", "NodeName=DEFAULT Gres=gpu:4"]}
