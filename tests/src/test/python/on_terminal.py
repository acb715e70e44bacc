"""Runs a command on a pseudo-terminal, prints all that it wrote, and exits with its status.

Usage: on_terminal.py [AWAITED TYPED]... -- COMMAND...
Each text is typed once the one before it has appeared; ^C stands for Ctrl-C.
"""

import fcntl
import os
import pty
import signal
import struct
import sys
import termios

GIVE_UP_SECONDS = 120

split = sys.argv.index("--")
script, command = sys.argv[1:split], sys.argv[split + 1:]
child, terminal = pty.fork()
if child == 0:
    fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("HHHH", 40, 100, 0, 0))
    # A build in the background passes on that Ctrl-C is ignored.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    os.environ.update(TERM="xterm-256color", LC_ALL="C.UTF-8")
    os.execvp(command[0], command)

signal.alarm(GIVE_UP_SECONDS)
unanswered = b""
try:
    while written := os.read(terminal, 4096):
        sys.stdout.buffer.write(written)
        unanswered += written
        if script and script[0].encode() in unanswered:
            os.write(terminal, script[1].replace("^C", "\x03").encode())
            script, unanswered = script[2:], b""
except OSError:
    pass  # This is how Linux tells that the terminal's other end is closed.
sys.exit(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
