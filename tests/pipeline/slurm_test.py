"""Sweeps through a real Slurm, which the test starts for itself on loopback."""

import getpass
import json
import os
import socket
import subprocess
import unittest

from workshop import PROGRAM, Workshop

HOST = socket.gethostname().partition(".")[0]


def loopback_address() -> str:
    """Slurm listens at the address of the machine's own name. Empty unless that is loopback."""
    try:
        address = socket.gethostbyname(socket.gethostname())
    except OSError:
        return ""
    return address if address.startswith("127.") else ""


def free_ports(address: str) -> tuple[int, int]:
    with socket.socket() as first, socket.socket() as second:
        first.bind((address, 0))
        second.bind((address, 0))
        return first.getsockname()[1], second.getsockname()[1]


@unittest.skipUnless(loopback_address(), "the machine's name must resolve to loopback")
class SlurmSweep(Workshop):
    def setUp(self) -> None:
        super().setUp()
        home, address, user = self.folder / "slurm", loopback_address(), getpass.getuser()
        (home / "state").mkdir(parents=True)
        self.folder.chmod(0o755)
        control_port, node_port = free_ports(address)
        settings = f"""
            ClusterName=test
            SlurmctldHost={HOST}({address})
            SlurmctldPort={control_port}
            SlurmdPort={node_port}
            SlurmUser={user}
            SlurmdUser={user}
            AuthInfo=socket={home}/munge
            CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
            StateSaveLocation={home}/state
            SlurmdSpoolDir={home}/spool
            SlurmctldPidFile={home}/control.pid
            SlurmdPidFile={home}/node.pid
            SlurmctldLogFile={home}/control.log
            SlurmdLogFile={home}/node.log
            SlurmctldDebug=error
            SlurmdDebug=error
            MailProg=/bin/true
            ProctrackType=proctrack/linuxproc
            TaskPlugin=task/none
            SelectType=select/cons_tres
            SchedulerParameters=batch_sched_delay=0,sched_interval=1
            MaxArraySize=2
            SlurmdParameters=config_overrides
            NodeName={HOST} NodeAddr={address} CPUs=2 RealMemory=2000
            PartitionName=usual Nodes=ALL Default=YES
            PartitionName=other Nodes=ALL
        """
        (home / "slurm.conf").write_text("".join(line.strip() + "\n" for line in settings.splitlines()))
        (home / "key").write_bytes(os.urandom(128))
        (home / "key").chmod(0o600)
        self.environment = {
            k: v for k, v in self.environment.items() if not k.startswith(("SLURM", "SBATCH"))
        }
        self.environment["SLURM_CONF"] = str(home / "slurm.conf")
        self.environment["PATH"] += ":/usr/sbin"

        files = {"socket": "munge", "key-file": "key", "pid-file": "munge.pid", "seed-file": "seed"}
        self.start(
            "munged", "--foreground", "--force", *(f"--{k}={home / name}" for k, name in files.items())
        )
        self.wait_until((home / "munge").exists, "munged listens")
        self.start("slurmctld", "-D")
        self.start("slurmd", "-D")
        self.wait_until(lambda: "idle" in self.ask("sinfo", "--noheader", "--format=%T"), "the node is up")

    def ask(self, *words: str) -> str:
        """What it printed, if it worked."""
        return subprocess.run(words, env=self.environment, capture_output=True, text=True, check=False).stdout

    def test_a_job_array_runs_the_sweep_and_resumes_a_requeued_run(self) -> None:
        scene = self.write_falling_sheet(gravity=[0, -1e-3, 0])
        folder = "a '$(touch hacked)' %j sweep"
        command = (
            PROGRAM,
            "sweep",
            scene,
            "--vary",
            "duration=[0.5, 600]",
            "-o",
            folder,
            "--backend",
            "slurm",
        )
        self.assertIn("partition", self.call(*command, "--partition", "absent", status=1))

        sweep = self.start(*command, "--partition", "other", "--time", "7", "--memory", "300M")
        long_take = self.folder / folder / self.table(f"{folder}/runs.csv")[1]["take"]

        def frames() -> int:
            said = self.ask(str(PROGRAM), "inspect", str(long_take), "--json")
            return int(json.loads(said)["frames"]) if said else 0

        self.wait_until(lambda: frames() > 1, "the long run records")
        tasks = self.call("squeue", "--noheader", "--format=%i %P %l %m").splitlines()
        job, *asked = next(task for task in tasks if "_1 " in task).split()
        self.assertEqual(asked, ["other", "7:00", "300M"])

        self.call("scontrol", "requeue", job)
        self.wait_until(
            lambda: "PENDING" in self.ask("squeue", "--format=%T"), "the run is back in the queue"
        )
        self.assertLess(frames(), 36001)
        # Slurm would wait minutes, and refuses a start in the very second of the stop.
        self.call("scontrol", "update", f"JobId={job}", "StartTime=now+2seconds")

        said = sweep.communicate(timeout=600)
        self.assertEqual(sweep.returncode, 0, said)
        runs = self.table(f"{folder}/runs.csv")
        self.assertEqual(
            [(run["status"], run["frames"]) for run in runs], [("done", "31"), ("done", "36001")]
        )
        self.call(PROGRAM, "verify", long_take)
        self.assertEqual(list(self.folder.rglob("hacked")), [])

    def test_a_sweep_outlasts_filters_array_limits_and_a_hang_up(self) -> None:
        scene = self.write_falling_sheet(gravity=[0, -1e-3, 0])
        command = (PROGRAM, "sweep", scene, "--vary", "duration=[200, 0.1, 0.2]", "-o", "out")
        self.environment["SQUEUE_PARTITION"] = "other"
        first = self.start(*command, "--backend", "slurm")
        self.wait_until(lambda: any(self.folder.glob("out/run_200*.take")), "the long run records")
        first.kill()
        first.wait()

        second = self.start(*command, "--backend", "slurm")
        said = second.communicate(timeout=600)
        self.assertEqual(second.returncode, 0, said)
        self.assertIn("still at work", str(said))
        self.assertEqual([run["status"] for run in self.table("out/runs.csv")], ["done"] * 3)


if __name__ == "__main__":
    unittest.main()
