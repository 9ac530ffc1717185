"""The `certamen` program."""

import gc
import os
import sys

_ALLOCATIONS_A_COLLECTION = 100_000


def launch() -> None:
    # Starting up and playing make many objects and little garbage, and exiting needs no tidying.
    gc.set_threshold(_ALLOCATIONS_A_COLLECTION)
    try:
        _prepare_streams()
        from certamen.cli import main

        main()
    except (KeyboardInterrupt, RuntimeError, ImportError) as stop:  # An import may wrap Ctrl-C.
        if not isinstance(stop.__cause__ or stop, KeyboardInterrupt):
            raise
        print("Interrupted.", file=sys.stderr)
        sys.exit(130)
    finally:
        gc.freeze()


def _prepare_streams() -> None:
    """Files and pipes are UTF-8, though Windows would use its code page."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            # It was closed. A log must not get its number, and lost results must be noticed.
            number = os.open(os.devnull, os.O_WRONLY if name == "stderr" else os.O_RDONLY)
            os.set_inheritable(number, True)
            setattr(sys, name, os.fdopen(number, mode, encoding="utf-8"))
        elif not stream.isatty():
            stream.reconfigure(encoding="utf-8-sig" if mode == "r" else "utf-8")


if __name__ == "__main__":
    launch()
