from fairdraw.cli.main import main

raise SystemExit(main())
