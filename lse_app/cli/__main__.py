"""`python -m lse_app.cli`, the same as `lse`."""

from lse_app.cli.main import main

if __name__ == "__main__":
    raise SystemExit(main())
