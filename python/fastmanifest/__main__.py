from fastmanifest.cli import main

raise SystemExit(main())
