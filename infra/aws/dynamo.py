"""The store on DynamoDB."""

import zlib
from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass
from typing import Any

from infra.aws.clients import Clients
from infra.aws.packing import pack, unpack
from infra.store import DAMAGED, Conflict, Item


@dataclass(frozen=True)
class DynamoStore:
    aws: Clients
    name: str

    async def get(self, key: str) -> Item | None:
        found = self.aws.dynamodb.get_item(TableName=self.name, Key={"key": {"S": key}}, ConsistentRead=True)
        return _item(found["Item"]) if "Item" in found else None

    async def put(self, key: str, body: str, version: int) -> None:
        condition: dict[str, Any] = {"ConditionExpression": "attribute_not_exists(#version)"}
        if version:
            condition = {
                "ConditionExpression": "#version = :version",
                "ExpressionAttributeValues": {":version": {"N": str(version)}},
            }
        try:
            self.aws.dynamodb.put_item(
                TableName=self.name,
                Item={
                    "key": {"S": key},
                    "version": {"N": str(version + 1)},
                    "body": {"B": pack(body)},
                },
                ExpressionAttributeNames={"#version": "version"},
                ReturnValuesOnConditionCheckFailure="ALL_OLD",
                **condition,
            )
        except self.aws.dynamodb.exceptions.ConditionalCheckFailedException as refusal:
            current: Any = refusal.response.get("Item")
            raise Conflict(_item(current) if current else None) from None

    async def delete(self, key: str) -> None:
        self.aws.dynamodb.delete_item(TableName=self.name, Key={"key": {"S": key}})

    async def scan(self, prefix: str = "") -> AsyncIterator[tuple[str, Item]]:
        for page in self.aws.dynamodb.get_paginator("scan").paginate(TableName=self.name, ConsistentRead=True):
            for stored in page["Items"]:
                if (key := stored["key"]["S"]).startswith(prefix):
                    yield key, _item(stored)


def _item(stored: Mapping[str, Any]) -> Item:
    try:
        return Item(unpack(stored["body"]["B"]), int(stored["version"]["N"]))
    except (zlib.error, KeyError, ValueError):
        return DAMAGED
