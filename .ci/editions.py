"""Records the shipped files whose rules have changed, so that users' copies of them keep their words for good.

Usage: python .ci/editions.py
"""

import json

from toolkit.rules.rewording.editions import RECORD, unrecorded

if __name__ == "__main__":
    with RECORD.open("a", encoding="utf-8", newline="\n") as record:
        for edition in unrecorded():
            record.write(json.dumps(edition, ensure_ascii=False) + "\n")
            print("recorded:", edition["kind"], edition["id"])
