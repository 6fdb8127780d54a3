"""The `gridrules` command."""

import signal
import sys

from gridrules import _native


def main() -> int:
    # Python's own handler would act on Ctrl-C only once the command had ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.main(["gridrules", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
