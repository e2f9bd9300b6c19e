"""nginx on loopback with its own `mime.types`, for testing and timing the site as it was built."""

import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.harness.cluster import running_nginx, temporary_paths
from tests.harness.postgres import free_port, program


@contextmanager
def hosted(folder: Path) -> Iterator[str]:
    """Gives the folder's address. It is served as a subfolder, from the one above."""
    about = subprocess.run([program("nginx"), "-V"], capture_output=True, text=True).stderr
    types = Path(re.findall(r"--conf-path=(\S+)", about)[0]).with_name("mime.types")
    port = free_port()
    with TemporaryDirectory() as scratch:
        (settings := Path(scratch, "nginx.conf")).write_text(f"""
            master_process off; pid {scratch}/pid; error_log {scratch}/log; events {{}}
            http {{
                include {types}; default_type application/octet-stream; access_log off;
                {temporary_paths(Path(scratch))}
                server {{ listen 127.0.0.1:{port}; root "{folder.parent.resolve()}"; }}
            }}""")
        with running_nginx(settings, port):
            yield f"http://127.0.0.1:{port}/{folder.name}/"
