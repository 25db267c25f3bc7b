"""Installs acdissect as users do, with no extras, and uses it from a folder outside the checkout."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
SCRATCH = Path(sys.argv[1])
WORK = SCRATCH / "Mes données"


def install(name, requirement):
    venv.create(SCRATCH / name, with_pip=True)
    pip = [SCRATCH / name / "bin" / "pip", "install", "-q", "--only-binary", ":all:", requirement]
    subprocess.run(pip, check=True)
    return SCRATCH / name / "bin" / "acdissect"


def environment(program):
    """No Node or tshark on the path, a home of its own, and a Windows console's encoding."""
    return {
        "PATH": str(program.parent),
        "HOME": str(WORK),
        "PYTHONIOENCODING": "cp1252",
        "ACDISSECT_PASSWORD": "any",
    }


def expect(program, arguments, status, words):
    command = [program, *arguments.split()]
    done = subprocess.run(command, cwd=WORK, env=environment(program), capture_output=True, timeout=300)
    output = (done.stdout + done.stderr).decode("cp1252")
    if done.returncode != status or words not in output:
        sys.exit(f"acdissect {arguments}: expected {status} and '{words}', got {done.returncode}:\n{output}")
    print(f"ok: acdissect {arguments}")


def generate(program):
    """With Node.js, and a cache that has no compiler yet."""
    command = [program, "generate", "--language", "csharp", "-o", "parsers"]
    subprocess.run(command, cwd=WORK, env=os.environ | {"XDG_CACHE_HOME": str(SCRATCH / "cache")}, check=True)


def replay(program):
    command = [program, "serve", "session.pcap", "--listen", "127.0.0.1:0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "cp1252"}
    with subprocess.Popen(command, cwd=WORK, env=environment(program), **pipes) as server:
        try:
            address = next(word for line in server.stdout for word in line.split() if "127.0.0.1:" in word)
            options = f"--server {address.rstrip(',.;')} --account me --speed 20"
            expect(program, f"replay session.pcap {options}", 0, "No difference")
        finally:
            server.terminate()


def main():
    shutil.copytree(CHECKOUT / "captures", WORK, ignore=shutil.ignore_patterns("*.py", "__pycache__"))
    build = [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", SCRATCH / "dist", CHECKOUT]
    subprocess.run(build, check=True)
    program = install("wheel", next((SCRATCH / "dist").glob("*.whl")))
    expect(program, "show session.pcap", 0, "café")
    expect(program, "check session.pcap", 0, "0 errors")
    expect(program, "check faulty-client.pcap", 1, "login-complete-early")
    expect(program, "diff session.pcap faulty-client.pcap", 1, "queue: 4 -> 9")
    expect(program, "grep . -j 2 --text café", 0, "session.pcap")
    expect(program, "index . --index index", 2, "[archive]")
    expect(program, "view session.pcap -o page.html", 0, "page.html")
    expect(program, "fixtures session.pcap -o fixtures", 0, "names and chat")
    expect(program, "generate --language ksy -o schemas", 0, "client_message.ksy")
    expect(program, "generate --language csharp -o parsers", 2, "install Node.js")
    generate(program)
    expect(program, "wireshark install", 0, "acdissect.lua")
    for pattern in ("page.html", "schemas/login.ksy", "parsers/Login.cs", ".local/**/acdissect.lua"):
        if not any(path.stat().st_size > 10_000 for path in WORK.glob(pattern)):
            sys.exit(f"{pattern} was not written")
    replay(program)

    expect(install("git", f"git+{CHECKOUT.as_uri()}"), "show session.pcap", 0, "café")


if __name__ == "__main__":
    main()
