"""Making the calls of `routes`, each on the same furnished bank."""

import json
import re
import shutil
from http.cookies import SimpleCookie
from urllib.parse import parse_qsl, quote, urlencode

from django.conf import settings
from django.contrib import messages
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.test import Client
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

NAME = re.compile(r"\{([\w ]+)\}")
WRITE = re.compile(r'(INSERT INTO|UPDATE|DELETE FROM) "(?!django_session|axes_)')


def fill(value, ids):
    if isinstance(value, dict):
        return {name: fill(item, ids) for name, item in value.items()}
    if isinstance(value, list):
        return [fill(item, ids) for item in value]
    if isinstance(value, bytes):
        return NAME.sub(lambda name: ids[name[1]], value.decode()).encode()
    return NAME.sub(lambda name: ids[name[1]], value) if isinstance(value, str) else value


def address(call, ids):
    return NAME.sub(lambda name: quote(ids[name[1]], safe=""), call.path)


class Caller:
    """Uses the pages by a session and the API by a token. What a call saves is noted, then rolled back."""

    def __init__(self, ids, files, user=None, token=""):
        self.files = files  # a copy of the file store, which no transaction covers
        self.ids, self.token, self.client = ids, token, Client(raise_request_exception=False)
        if user:
            self.client.force_login(user)
        self.cookies = self.client.cookies.output(header="")

    def __call__(self, call, headers=(), follow=False, **ids):
        def note(execute, sql, params, many, context):
            result = execute(sql, params, many, context)
            # SQLite counts inserted rows only once their ids are fetched.
            if WRITE.match(sql) and (sql.startswith("INSERT") or context["cursor"].rowcount):
                writes.append(sql)
            return result

        writes, ids = [], self.ids | ids
        self.client.cookies = SimpleCookie(self.cookies)
        headers = dict(headers) | ({"Authorization": f"Bearer {self.token}"} if self.token else {})
        with transaction.atomic(), connection.execute_wrapper(note):
            body = _encode(call, fill(call.data, ids), ids["name"] + ".txt")
            response = self.client.generic(call.method, address(call, ids), *body, headers=headers)
            response.shown = self.client.get(response.url) if follow and "Location" in response else response
            transaction.set_rollback(True)
        if any(sql.startswith('DELETE FROM "corpus_document"') for sql in writes):
            shutil.copytree(self.files, settings.TERMBANK_HOME, dirs_exist_ok=True)
        response.writes = writes
        # A button's refusal is a redirect with a message.
        told = getattr(messages.get_messages(response.wsgi_request), "_queued_messages", [])
        response.complained = any(message.level == messages.ERROR for message in told)
        return response


def _encode(call, data, file_name):
    if call.sends_json:
        return (json.dumps(data), "application/json") if data else ()
    files = {name: SimpleUploadedFile(file_name, item) for name, item in data.items() if type(item) is bytes}
    return encode_multipart(BOUNDARY, data | files), MULTIPART_CONTENT


def variants(call, ids, texts, values):
    """The call, with each of the texts in each place of its query, and each value in each of its body."""
    path, mark, query = call.path.partition("?")
    for fields in _spoilt(fill(dict(parse_qsl(query, keep_blank_values=True)), ids), texts):
        yield call._replace(path=path + mark + urlencode(fields))
    for data in _spoilt(call.data, values):
        yield call._replace(data=data)


def _spoilt(data, values):
    """The data with one value replaced at a time, at any depth."""
    places = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for place, held in places:
        if isinstance(held, bytes):
            others = [text.encode() for text in values if isinstance(text, str)]
        else:
            others = [*values, *_spoilt(held, values)]
        for other in others:
            copy = data.copy()
            copy[place] = other
            yield copy
