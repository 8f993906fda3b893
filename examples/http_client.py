"""Takes a seat at a table, and plays at random: python http_client.py http://127.0.0.1:8642/t/TABLE"""

import json
import random
import sys
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

table_url = sys.argv[1].rstrip("/").replace("/t/", "/api/tables/")
headers = {"Content-Type": "application/json"}


def call(path="", **body):
    request = Request(table_url + path, json.dumps(body).encode() if body else None, headers)
    with urlopen(request, timeout=30) as answer:
        return json.load(answer)


seating = call("/join", name="Robot")
headers["Authorization"] = f"Bearer {seating['token']}"
print(f"I have seat {seating['seat']}. The host starts the game.", flush=True)

while not (table := call())["over"]:
    if not table["legal"]:
        time.sleep(0.2)
        continue
    try:
        # table["view"] is all that this seat knows.
        call("/moves", version=table["version"], move=random.choice(table["legal"]))
    except HTTPError as error:
        # 409: the game has moved on, so look again.
        if error.code != 409:
            raise
print("The game is over.")
