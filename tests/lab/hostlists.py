"""Plain host lists, independent of the code under test."""

import itertools
import re


class LabError(Exception):
    """The lab could not ask the question; never a verdict from Slurm."""


def expand(hostlist):
    """Expand a plain host list such as 'r[1-2]n[01-18],login1'."""
    names = []
    for item in re.findall(r"(?:[^,\s\[]|\[[^\]]*\])+", hostlist or ""):
        choices = []
        for part in re.split(r"(\[[^\]]*\])", item):
            if not part.startswith("["):
                choices.append([part])
                continue
            numbers = []
            for span in part[1:-1].split(","):
                if not re.fullmatch(r"\d+(-\d+)?", span):
                    raise LabError(f"bad range in host list: {item}")
                low, _, high = span.partition("-")
                numbers += [str(n).zfill(len(low))
                            for n in range(int(low), int(high or low) + 1)]
            choices.append(numbers)
        names += ["".join(parts) for parts in itertools.product(*choices)]
    return names


def natural(name):
    return [int(p) if p.isdigit() else p for p in re.split(r"(\d+)", name)]


def compress(names):
    """Sorted host list for names, with ranges over the trailing number."""
    groups = []
    for name in sorted(set(names), key=natural):
        prefix, digits = re.fullmatch(r"(.*?)(\d*)", name).groups()
        if not (digits and groups and groups[-1][0] == prefix and groups[-1][1]):
            groups.append((prefix, [[digits, digits]] if digits else []))
            continue
        last = groups[-1][1][-1]
        if digits == str(int(last[1]) + 1).zfill(len(last[0])):
            last[1] = digits
        else:
            groups[-1][1].append([digits, digits])
    items = []
    for prefix, spans in groups:
        body = ",".join(a if a == b else f"{a}-{b}" for a, b in spans)
        items.append(f"{prefix}[{body}]" if re.search("[,-]", body) else prefix + body)
    return ",".join(items)
