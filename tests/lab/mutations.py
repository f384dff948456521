"""Sound topology files, spoilt in one to three small ways."""

import json
import re

from hostlists import compress

PREFIXES = ["n", "gb", "r1n", "gpu-a", "c0"]
NUMBERS = ["0", "00", "1", "007", "2", "3", "16", "64", "65535", "65536", "65537", "131072",
           "2147483647", "2147483648", "4294967295", "4294967296", "4294967298", "4294967300",
           "9223372036854775807", "9223372036854775808", "18446744073709551614",
           "18446744073709551615", "18446744073709551616", "98765432109876543210987",
           "0" * 22 + "1", "9" * 19, "-1", "-0", "+2", "2.0", "2.5", "1e1", "0x4", "0X4", "010",
           "08", "4k", "4K", "4M", "k", "2x", "", "inf", "nan", "UNLIMITED", "infinite", "1_0", "٣"]
WORDS = ["true", "false", "yes", "no", "on", "off", "y", "N", "null", "~", "~x", "Null", "ALL",
         "DEFAULT", "localhost", "(null)", "0", "1", "00", "0.0", "1.5", "-", "_", ".", "é", "名",
         "a.b", "a:b", "a/b", "a=b", "a,b", "a b", "a#b", "a\\#b", "a\\b", "a'b", 'a"b', "a%sb",
         "a{b}", "{b}", "a[1]", "a[1-2]", "a[", "a]", "a[x]", "[1]", "a*", "", "include"]
CHARACTERS = [*"[]],,--==##\\\\\"\"''  \t\n:;{}()*+/.0x%&!|>@?~", "\r", "\f", "\v", "\0", "\x1b",
              "\x1f", "\x7f", "\x85", "\u00a0", "\u2003", "\u2028", "\u200b", "\u2013", "\u201c",
              "\ufeff", "\udcff", "\udce9"]
RANGES = ["[{a}-{b}]x", "[{b}-{a}]", "[{a}-]", "[-{b}]", "[{a}--{b}]", "[{a}-{b},]", "[,{a}-{b}]",
          "[{a},,{b}]", "[{a}-{b}-{b}]", "[{a} - {b}]", "[ {a}-{b}]", "[{a}-{b} ]", "[{a}- {b}]",
          "[{a}, {b}]", "[{a}..{b}]", "[{a}:{b}]", "[{a}-{b}:2]", "[{a}a-{b}]", "[{a}-{b}a]",
          "[{a}x{b}]", "[+{a}-+{b}]", "[0{a}-{b}]", "[{a}-0{b}]", "[]", "[[{a}-{b}]]",
          "[{a}-{b}][1]", "[{a}-{b}]]", "[{a}-{b}", "{a}-{b}]", "{a}-{b}", "{{{a}-{b}}}",
          "[{a}-{b},{a}]", "[{a}-{b}],", "[{a}][{b}", "][{a}-{b}]", "[{a}-{b}],]", "[{a}-{n}]",
          "[{n}]", "[{n}-{n}]", "[{a}-{b},{n}]"]
CONF_LINES = ["", "   ", "# note", "# note \\", "\\", "\\\\", "---", "word", "=", "Nodes=n1",
              "Include", "Include more.conf", "include  more.conf ", " Include more.conf",
              "INCLUDE\tmore.conf # note", "Include more.conf word", "Include=more.conf",
              "Include *.conf", "Include /etc/slurm/more.conf", "Include more.conf\nInclude more.conf",
              "SwitchName=spare", "BlockName=spare", "SwitchName=", "BlockName=", 'SwitchName=""',
              'BlockName=""', "BlockSizes=2", "BlockSizes=", 'BlockSizes=""', "BlockSizes=,",
              "BlockLevels=1", "TopologyPlugin=topology/tree", "LinkSpeed=1"]
CONF_PAIRS = ["LinkSpeed={n}", 'LinkSpeed="{n}"', 'LinkSpeed=" {n}"', "Nodes={w}", "Switches={w}",
              'Nodes=""', 'Switches=""', "Nodes=,", "Switches=,", "Nodes=", "BlockSizes=2",
              "SwitchName={w}", "BlockName={w}", "Children={w}", "Level=0", "{w}"]
YAML_VALUES = ["", "[]", "{}", "[{v}]", "[[{v}]]", "{{a: {v}}}", '"{v}"', "'{v}'", '" {v} "',
               "!!str {v}", "!!int {v}", "!!float {v}", "!!bool {v}", "!!null {v}", "!!null",
               "!!map {v}", "!!seq {v}", "!!binary {v}", "!own {v}", "&a {v}", "*a", "|\n{i}  {v}",
               ">-\n{i}  {v}", "\n{i}  {v}", "\n{i}- {v}", '"{v}\\0x"', '"{v}\\r"', '"{v}\\_"']
YAML_LINES = ["", "# note", "---", "...", "--- []", "%YAML 1.1", "- ", "-", "- x", "- {}", "- []",
              "x", "x: 1", "x:", "? [a]\n{i}: b", "<<: {}", "flat: true", "flat: false", "flat: {}",
              "flat:", "flat: []", "flat: {alpha_step_rank: []}", "tree: {}", "block: {}", "tree:",
              "ring: {}", "nodes:", "children:", 'children: ""', "link_speed: 1", "block_sizes: []",
              "blocks: []", "switches: []", "cluster_default: true", "topology: again",
              "- topology: other\n{i}  flat: true", "- switch: spare", "- block: spare"]


def sound_entries(rng, kind):
    """The nodes of slurm.conf, the rows of (name, key, host list), and block sizes."""
    size, count = rng.choice([1, 2, 2, 4]), rng.randint(1, 5)
    prefix, width = rng.choice(PREFIXES), rng.choice([1, 2, 3])
    nodes = [f"{prefix}{number:0{width}}" for number in range(1, size * count + 1)]
    spell = rng.choice([compress, compress, ",".join])
    names = [f"{'leaf' if kind == 'tree' else 'blk'}{index + 1}" for index in range(count)]
    rows = [(name, "nodes", spell(nodes[index * size:][:size])) for index, name in enumerate(names)]
    if kind == "block":
        return nodes, rows, rng.choice([[], [size], [size, 2 * size], [size, 4 * size]])
    if count > 2 and rng.random() < 0.4:
        rows += [("spine1", "children", spell(names[:2])), ("spine2", "children", spell(names[2:]))]
        names = ["spine1", "spine2"]
    for tier in range(rng.choice([0] * 30 + [18, 19, 20, 21, 22])):
        rows.append((f"tier{tier}", "children", spell(names)))
        names = [f"tier{tier}"]
    rows.append(("top", "children", spell(names)))
    return nodes, rng.choice([rows, rows, rows[::-1]]), []


def conf_text(kind, rows, sizes):
    head = "SwitchName" if kind == "tree" else "BlockName"
    lines = [f"{head}={name} {'Nodes' if key == 'nodes' else 'Switches'}={hosts}"
             for name, key, hosts in rows]
    return "\n".join(lines + ["BlockSizes=" + ",".join(map(str, sizes))] * bool(sizes)) + "\n"


def yaml_text(rng, kind, rows, sizes):
    item, items = ("switch", "switches") if kind == "tree" else ("block", "blocks")
    if rng.random() < 0.1:
        body = {items: [{item: name, key: hosts} for name, key, hosts in rows]}
        body.update({"block_sizes": sizes} if sizes else {})
        return json.dumps([{"topology": "main", kind: body}], indent=1) + "\n"
    lines = ["---"] * rng.randint(0, 1) + ["- topology: main", "  cluster_default: true", f"  {kind}:"]
    lines += ["    block_sizes:"] * bool(sizes) + [f"      - {size}" for size in sizes]
    lines.append(f"    {items}:")
    for name, key, hosts in rows:
        lines += [f"      - {item}: {name}", f"        {key}: {hosts}"]
    return "\n".join(lines + ["- topology: spare", "  flat: true"] * rng.randint(0, 1)) + "\n"


def change_one(rng, text, pattern, change):
    matches = list(re.finditer(pattern, text, re.M))
    if not matches:
        return text
    match = rng.choice(matches)
    return text[:match.start()] + change(match) + text[match.end():]


def fill(rng, template, **values):
    values = {"n": rng.choice(NUMBERS), "w": rng.choice(WORDS), **values}
    return re.sub(r"\{([a-z])\}", lambda field: values.get(field[1], field[0]), template) \
        .replace("{{", "{").replace("}}", "}")


def odd_name(rng):
    return rng.choice([rng.choice(WORDS), "sw-" + rng.choice(NUMBERS), rng.choice(NUMBERS),
                       f"sw{rng.choice(NUMBERS)}a", f"s{rng.choice(CHARACTERS)}w",
                       "s" * rng.choice([62, 63, 64, 65, 78, 79, 80, 255, 256, 1100]) + rng.choice(["", "1"])])


def rename(rng, text):
    """Everywhere, so that the file still means the same to a person."""
    old = rng.choice(re.findall(r"\b(?:leaf\d|blk\d|spine\d|top|main|leaf|blk)(?![a-z])", text) or ["top"])
    new = odd_name(rng)
    return re.sub(rf"\b{old}(?![a-z])", lambda _: new, text)


def number(rng, text):
    return change_one(rng, text, r"\d+", lambda _: rng.choice(NUMBERS))


def size(rng, text):
    return change_one(rng, text, r"(?:(?<=Sizes=)|(?<=\d,)|(?<=- )|(?<=   ))\d+(?=,\d+$|,?$)",
                      lambda old: rng.choice([rng.choice(NUMBERS), str(int(old[0]) << rng.randint(1, 17))]))


def host_range(rng, text):
    return change_one(rng, text, r"\[(\d+)-(\d+)\]",
                      lambda old: fill(rng, rng.choice(RANGES), a=old[1], b=old[2]))


def host(rng, text):
    return change_one(rng, text, r"(?:Nodes=|Switches=|nodes: |children: )\S+",
                      lambda old: old[0] + rng.choice(",,, ") + odd_name(rng))


def insert_character(rng, text):
    return change_one(rng, text, rng.choice([r"\b", "$", "^", ""]), lambda _: rng.choice(CHARACTERS))


def drop_character(rng, text):
    return change_one(rng, text, rng.choice([r"\W", "."]), lambda _: "")


def letter_case(rng, text):
    return change_one(rng, text, "[A-Za-z_]+",
                      lambda old: rng.choice([str.upper, str.lower, str.title])(old[0]))


def structure(rng, text):
    lines = text.splitlines(keepends=True) or [""]
    line = lines.pop(rng.randrange(len(lines)))
    for _ in range(rng.choice([0, 1, 2, 2])):
        lines.insert(rng.randint(0, len(lines)), line)
    return "".join(lines)


def reference(rng, text):
    names = re.findall(r"\b(?:leaf\d|blk\d|spine\d|top)\b", text) or ["top"]
    return change_one(rng, text, "|".join(names),
                      lambda old: rng.choice(["", old[0] + ","]) + rng.choice(names))


def whole_file(rng, text):
    return rng.choice([text.replace("\n", "\r\n"), text.replace("\n", "\r"), text.rstrip(),
                       text[:rng.randint(0, len(text))], "\ufeff" + text, text + text,
                       text.rstrip() + "\\", text.replace(" ", "\t"), text + "\0", text + "\x1a"])


def comment(rng, text):
    return change_one(rng, text, "$| ", lambda old: rng.choice(
        [" # note", "#note", " \\# note", "\\\\# note", " # note \\", " # \udce9", ' # "']) + old[0])


def conf_line(rng, text):
    return change_one(rng, text, "^", lambda _: rng.choice(CONF_LINES) + "\n")


def conf_pair(rng, text):
    return change_one(rng, text, r"(?<=\S)$| ", lambda old: " " + fill(rng, rng.choice(CONF_PAIRS)) + old[0])


def conf_value(rng, text):
    forms = ['="{v}"', "='{v}'", '="{v}', '={v}"', '=" {v} "', '="{v}"x', '=""{v}', " = {v}", "= {v}",
             "+={v}", "-={v}", "=={v}", ":{v}", " {v}", '="{v}\t{v}"', '="{v}\r"', "={v},", "=,{v}", "={v};"]
    return change_one(rng, text, r"=(\S+)", lambda old: fill(rng, rng.choice(forms), v=old[1]))


def continuation(rng, text):
    return change_one(rng, text, rng.choice([r"\b", "$", "(?= )", ""]), lambda _: rng.choice(
        ["\\\n", " \\\n", "\\\n  ", "\\ \n", "\\\r\n", "\\\\\n", "\\\\\\\n", "\\ # note\n", "\\\n\n",
         "\\\n# note\n", "\\\n\\\n", "\\#\n"]))


def yaml_value(rng, text):
    def change(old):
        value = rng.choice([old[3], old[3], old[3], rng.choice(WORDS), rng.choice(NUMBERS)])
        return old[1] + old[2] + " " + fill(rng, rng.choice(YAML_VALUES + ["{v}"] * 6), v=value,
                                            i=" " * len(old[1]))
    return change_one(rng, text, r"^([ -]*?)(\w+:|-(?= \d)) ?(.*)$", change)


def yaml_line(rng, text):
    return change_one(rng, text, "^ *", lambda old: old[0] + fill(
        rng, rng.choice(YAML_LINES), i=old[0]) + "\n" + old[0])


def repeat_key(rng, text):
    """With all that stands below it."""
    return change_one(rng, text, r"^( +)\w+:.*\n(?:\1 .*\n)*", lambda old: old[0] * 2)


def indentation(rng, text):
    return change_one(rng, text, "^( *)(- )?", lambda old: rng.choice(
        [old[0][1:], old[0][2:], " " + old[0], "  " + old[0], old[1] + "  ", old[1] + "- ", old[0] + "- "]))


ANY_FILE = [rename, rename, rename, number, size, host_range, host_range, host, insert_character,
            insert_character, drop_character, letter_case, structure, reference, whole_file, comment]
CONF_FILE = [conf_line, conf_line, conf_pair, conf_pair, conf_value, continuation]
YAML_FILE = [yaml_value, yaml_value, yaml_value, yaml_value, yaml_line, yaml_line, yaml_line, repeat_key,
             indentation]


def mutated_case(rng):
    """A validation case, without Slurm's answer."""
    kind, is_yaml = rng.choice(["tree", "block"]), rng.random() < 0.4
    nodes, rows, sizes = sound_entries(rng, kind)
    text = sound = yaml_text(rng, kind, rows, sizes) if is_yaml else conf_text(kind, rows, sizes)
    wanted, made = rng.choice([1, 1, 1, 1, 2, 2, 3]), []
    while len(made) < wanted:
        mutation = rng.choice(ANY_FILE + (YAML_FILE if is_yaml else CONF_FILE))
        changed = mutation(rng, text)
        # slurmctld waits a minute for an included file that is missing.
        included = re.findall(r"^include\s+(\S*)", changed, re.I | re.M) if not is_yaml else []
        if changed not in (text, sound) and set(included) <= {"more.conf", "/etc/slurm/more.conf", "*.conf"}:
            text = changed
            made.append(mutation.__name__)
    case = {"mutations": made, "file": "topology.yaml" if is_yaml else "topology.conf", "text": text,
            "nodes": compress(nodes)}
    if "more.conf" in text:
        case["includes"] = {"more.conf": conf_text(kind, [], []) if rng.random() < 0.5 else
                            f"{'Switch' if kind == 'tree' else 'Block'}Name=more\n"}
    return case if is_yaml else {**case, "plugin": kind}
