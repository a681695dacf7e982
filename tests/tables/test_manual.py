import re
from pathlib import Path

MANUAL = (Path(__file__).parents[2] / "docs" / "tables.md").read_text("utf-8")


def test_the_manual_s_examples(read, held, configure):
    configure(re.search(r"```toml\n(.*?)```", MANUAL, re.S)[1])
    wide, long = map(read, re.findall(r"```csv\n(.*?)```", MANUAL, re.S))
    assert (
        held(wide, "revenue")["2024-10-01..2024-12-31"] == held(long, "revenue")["2024-10-01..2024-12-31"] == 25_707e6
    )
    assert held(wide, "revenue", "guidance") == {"2025-01-01..2025-12-31": 105e9}
    assert held(wide, "deliveries")["2024-01-01..2024-12-31"] == 1_789_226
    assert held(long, "eps_diluted", "consensus") == {"2025-01-01..2025-03-31": 0.5}
