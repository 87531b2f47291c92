"""`python -m toolkit.cli` is `cardlab`."""

from toolkit.cli.main import main

raise SystemExit(main())
