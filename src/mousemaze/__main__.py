"""`python -m mousemaze`."""

from mousemaze.cli.main import main

raise SystemExit(main())
