"""Decide what a pull request must build: python examples/slim_ci.py NEW_TARGET PROD_TARGET"""

import sys

import fastmanifest as fm

new, prod = fm.load(sys.argv[1]), fm.load(sys.argv[2])
diff = new.diff(prod)
print(diff.to_markdown())
if any(change.is_error for change in diff.breaking_changes):
    sys.exit("A versioned model's contract is broken.")

selection = new.select("state:modified+", state=prod)
for hazard in selection.plan(existing=prod).hazards:
    print(f"Warning: {hazard.unique_id}: {hazard.message}", file=sys.stderr)
print(f"\nTo build: {' '.join(selection.lines()) or 'nothing'}")
