"""The kits in the repository, which the README links to."""

from scripts.kits import FOLDER, write_kits
from tests.paper.helpers import descriptions, page_texts


def test_they_are_small_linked_and_say_what_is_printed_today(tmp_path):
    write_kits(tmp_path)
    made = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    kept = {path.name: path.read_bytes() for path in FOLDER.iterdir()}
    readme = (FOLDER.parent / "README.md").read_text("utf-8")
    assert kept.keys() == made.keys()
    assert sum(map(len, kept.values())) < 3_000_000
    for name, pdf in kept.items():
        assert f"(kits/{name})" in readme
        for read in () if pdf == made[name] else (page_texts, descriptions):
            assert read(pdf) == read(made[name]), f"{name} is stale: run `make kits`."
