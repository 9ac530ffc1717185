"""The `certamen` program."""

import gc

_ALLOCATIONS_A_COLLECTION = 100_000


def launch() -> None:
    # Starting up and playing make many objects and little garbage, and exiting needs no tidying.
    gc.set_threshold(_ALLOCATIONS_A_COLLECTION)
    from certamen.cli import main

    try:
        main()
    finally:
        gc.freeze()


if __name__ == "__main__":
    launch()
