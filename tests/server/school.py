"""A teacher and her pupils, for tests. `http` is any client whose paths lead to a server."""

import asyncio

from tests.server.clients import Client


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


class Lesson:
    def __init__(self, site):
        self.site, self.http = site, site.http

    async def open(self, game="set27", pupils=0, **more):
        response = await self.http.post("/api/classes", json={"game": game, **more})
        assert response.status == 201
        opened = await response.json()
        self.code, self.teacher = opened["code"], bearer(opened["teacher_token"])
        self.path = f"/api/classes/{self.code}"
        self.tokens = [await self.admit(name=f"P{n}") for n in range(pupils)]
        return self

    async def knock(self, **fields):
        return await self.http.post(f"{self.path}/pupils", json=fields)

    async def admit(self, **fields):
        response = await self.knock(**fields)
        assert response.status == 201, await response.text()
        return (await response.json())["token"]

    async def seat(self, token):
        return await (await self.http.get(f"{self.path}/seat", headers=bearer(token))).json()

    async def connect(self, token):
        seat = await self.seat(token)
        client = Client(await self.http.ws_connect(f"/api/rooms/{seat['room']}/socket"))
        self.site.clients.append(client)
        for each in seat["tokens"]:
            client.seat = (await client.send("join", token=each))["seat"]
        client.room = seat["room"]
        return client

    async def everyone(self):
        return await asyncio.gather(*map(self.connect, self.tokens))

    async def get(self, rest=""):
        response = await self.http.get(self.path + rest, headers=self.teacher)
        assert response.status == 200, await response.text()
        return await (response.read() if rest.endswith((".csv", ".xlsx")) else response.json())

    async def say(self, type, expect=200, **fields):
        body = {"type": type, **fields}
        response = await self.http.post(f"{self.path}/commands", json=body, headers=self.teacher)
        assert response.status == expect, await response.text()
        return await response.json()

    async def names(self):
        return [[p["name"] for p in group["players"]] for group in (await self.get())["groups"]]

    async def sizes(self):
        return [len(names) for names in await self.names()]
