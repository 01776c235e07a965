import functools
import hashlib
import http.server
import threading
import zipfile

import pytest

from bayes_notes import InputError, datasets


@pytest.fixture
def archive(tmp_path, monkeypatch):
    """A stand-in for the collection, served on this machine."""
    file = tmp_path / "sms.zip"
    with zipfile.ZipFile(file, "w") as zipped:
        zipped.writestr("SMSSpamCollection", 'ham\t"Hi" there\nspam\tWin now\n')
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setattr(datasets, "SMS_URL", f"http://127.0.0.1:{server.server_port}/sms.zip")
        monkeypatch.setattr("pooch.os_cache", lambda name: tmp_path / "cache")
        yield file
        server.shutdown()


def test_a_download_is_cached(archive, monkeypatch):
    monkeypatch.setattr(datasets, "SMS_SHA256", hashlib.sha256(archive.read_bytes()).hexdigest())
    expected = {"label": ["ham", "spam"], "text": ['"Hi" there', "Win now"]}
    assert datasets.sms() == expected
    archive.unlink()
    assert datasets.sms() == expected


def test_a_wrong_checksum_is_refused(archive):
    with pytest.raises(InputError, match="does not match"):
        datasets.sms()


def test_a_local_copy(real_data):
    assert len(datasets.sms(real_data / "SMSSpamCollection")["text"]) == 5574
