"""A real slurmctld, in namespaces of its own where only loopback exists."""

import contextlib
import fcntl
import os
import re
import shutil
import signal
import socket
import struct
import subprocess
import sys
import time
from pathlib import Path

from hostlists import LabError, expand

CONTROLLER_PORT = 6817
NODE_PORT = 6818
TIMEOUT = 120  # slurmctld itself waits 60 s for a missing file
INSIDE = "SLURM_LAB_ISOLATED"
SIOCSIFFLAGS, SIOCSIFADDR = 0x8914, 0x8916


def root_for(suite):
    """The root of a Debian suite, or of any other Slurm that was installed under that name."""
    default = Path.home() / ".cache" / "slurm-lab"
    return Path(os.environ.get("SLURM_LAB_DIR", default)).resolve() / suite


def setup(args):
    root = root_for(args.suite)
    if not (root / ".ready").exists():
        if root.exists():
            raise LabError(f"{root} exists but is unfinished; remove it and retry")
        root.parent.mkdir(parents=True, exist_ok=True)
        command = ["debootstrap", "--variant=minbase", "--include=slurmctld,slurm-client",
                   args.suite, str(root)] + ([args.mirror] if args.mirror else [])
        if subprocess.run(["unshare", "--mount"] + command, stdout=sys.stderr).returncode:
            raise LabError("debootstrap failed")
        for package in (root / "var/cache/apt/archives").glob("*.deb"):
            package.unlink()
        (root / ".ready").touch()
    print(f"Slurm {Lab(root).version} is in {root}")


def bring_up_loopback():
    """For fresh network and host-name namespaces."""
    socket.sethostname("localhost")
    with socket.socket() as probe:
        fcntl.ioctl(probe, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", 1))
        # glibc resolves no IPv4 address while 127.0.0.1 is the only one configured.
        fcntl.ioctl(probe, SIOCSIFADDR, struct.pack("16sH2x4s16x", b"lo:1", socket.AF_INET,
                                                    socket.inet_aton("127.0.0.2")))


def isolate(suite):
    """Continue this program in fresh namespaces and return the Lab."""
    root = root_for(suite)
    if not (root / ".ready").exists():
        raise LabError(f"run 'slurm-lab setup --suite {suite}' first")
    if not (os.environ.get(INSIDE) and os.getpid() == 1):
        os.environ[INSIDE] = "1"
        os.execvp("unshare", ["unshare", "--net", "--mount", "--uts", "--ipc", "--pid",
                              "--kill-child", sys.executable] + sys.argv)
    bring_up_loopback()
    for kind, target in (("tmpfs", "run"), ("tmpfs", "etc/slurm"), ("proc", "proc")):
        subprocess.run(["mount", "-t", kind, kind, str(root / target)], check=True)
    for name, text in (("hosts", "127.0.0.1 localhost\n"),
                       ("nsswitch.conf", "passwd: files\ngroup: files\nhosts: files\n")):
        (root / "etc" / name).touch()
        (root / "run" / name).write_text(text)
        subprocess.run(["mount", "--bind", str(root / "run" / name),
                        str(root / "etc" / name)], check=True)
    return Lab(root)


SLURM_CONF = """\
ClusterName=lab
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort={controller_port}
SlurmdPort={node_port}
SlurmUser=root
AuthType=auth/none
CredType=cred/none
StateSaveLocation=/run/lab
SlurmctldPidFile=/run/lab/pid
MailProg=/bin/true
SlurmdTimeout=0
MessageTimeout=100
TCPTimeout=100
SelectType=select/cons_tres
SelectTypeParameters=CR_Core
SchedulerParameters=batch_sched_delay=0,sched_min_interval=0
{settings}
NodeName={nodes} NodeAddr={addresses} Sockets=2 CoresPerSocket=72 RealMemory=900000 State=IDLE
PartitionName=all Nodes=ALL Default=YES MaxTime=INFINITE OverSubscribe=EXCLUSIVE
"""

# Complaints that come and go with the load on the host.
BUSY_HOST = re.compile(r"High latency|large processing time")


class Lab:
    """One Slurm root, running at most one controller at a time."""

    def __init__(self, root):
        self.root = root
        self.log = root / "run/lab/log"
        self.exit_status = None
        self.version = self.output("slurmctld", "-V").split()[-1]

    def start(self, *command, **options):
        environment = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "LC_ALL": "C", "HOME": "/run"}
        return subprocess.Popen(["chroot", str(self.root), *command], env=environment,
                                stdin=subprocess.DEVNULL, text=True, errors="replace", **options)

    def run(self, *command):
        """Run a client; return its exit status, stdout and stderr."""
        with self.start(*command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as client:
            try:
                out, err = client.communicate(timeout=TIMEOUT)
            except subprocess.TimeoutExpired:
                client.kill()
                raise LabError(f"{command[0]} did not answer") from None
        return client.returncode, out, err

    def output(self, *command):
        status, out, err = self.run(*command)
        if status:
            raise LabError(f"{command[0]} failed: {err.strip()}")
        return out

    def configure(self, files, nodes, settings=()):
        for folder in (self.root / "etc/slurm", self.log.parent):
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(exist_ok=True)
        names = expand(nodes)
        if not names:
            raise LabError("the node list is empty")
        files = {**files, "slurm.conf": SLURM_CONF.format(
            controller_port=CONTROLLER_PORT, node_port=NODE_PORT, settings="\n".join(settings),
            nodes=",".join(names), addresses=",".join(["127.0.0.1"] * len(names)))}
        for name, text in files.items():
            if Path(name).name != name:
                raise LabError(f"not a plain file name: {name}")
            (self.root / "etc/slurm" / name).write_bytes(text.encode(errors="surrogateescape"))

    @contextlib.contextmanager
    def controller(self, files, nodes, settings=()):
        """Run a fresh slurmctld; yields True if it came up, False if it gave up."""
        self.configure(files, nodes, settings)
        # The node port takes connections and never replies, so no ping fails
        # and no node is marked unresponsive during the controller's short life.
        with socket.create_server(("127.0.0.1", NODE_PORT), backlog=4096), \
                open(self.log, "w") as log:
            daemon = self.start("slurmctld", "-D", "-c", stdout=log, stderr=log,
                                start_new_session=True)
            try:
                yield self.wait_for(daemon)
            finally:
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(daemon.pid, signal.SIGKILL)
                daemon.wait()
                with contextlib.suppress(ChildProcessError):  # its orphans fall to us
                    while True:
                        os.waitpid(-daemon.pid, 0)

    def wait_for(self, daemon):
        deadline = time.monotonic() + TIMEOUT
        while daemon.poll() is None:
            if "Running as primary controller" in self.log.read_text(errors="replace"):
                return True
            if time.monotonic() > deadline:
                raise LabError("slurmctld neither started nor stopped")
            time.sleep(0.01)
        self.exit_status = daemon.returncode
        return False

    def complaints(self):
        found = re.findall(r"\b((?:fatal|error|warning): .*)",
                           self.log.read_text(errors="replace"), re.IGNORECASE)
        return [line.strip() for line in found if not BUSY_HOST.search(line)]
