"""A deployed stack, as the commands find it. Their trouble with AWS ends in one line that says what to do."""

import os
import tomllib
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import boto3
from botocore import exceptions

from infra.aws.clients import AWS_TROUBLE, PATIENT, Clients
from infra.aws.dynamo import DynamoStore
from infra.aws.vault import Vault
from infra.timers import Clock

DEPLOY = "sam build && sam deploy --guided"
SAVED = Path("samconfig.toml")


def add_options(
    parser: ArgumentParser, stack: str = "the stack's name (default: as in samconfig.toml, or onuw)"
) -> None:
    parser.add_argument("--stack", metavar="NAME", help=stack)
    parser.add_argument("--region", help="the AWS region (default: as in samconfig.toml, or your AWS settings)")


def sign_in(region: str | None) -> Clients:
    saved = _guided()
    region = region or saved.get("region") or os.environ.get("AWS_REGION")
    return Clients(boto3.Session(region_name=region, profile_name=saved.get("profile")), PATIENT)


class Stack:
    def __init__(self, name: str | None, region: str | None) -> None:
        self.aws = sign_in(region)
        self.name = name or _guided().get("stack_name", "onuw")
        self.lambdas = self.aws.session.client("lambda", config=PATIENT)
        cloudformation = self.aws.session.client("cloudformation", config=PATIENT)
        self.title = f"{self.name} in {self.aws.session.region_name}"
        try:
            found = cloudformation.describe_stacks(StackName=self.name)["Stacks"][0]
        except exceptions.ClientError as error:
            if error.response["Error"]["Code"] != "ValidationError":
                raise
            raise SystemExit(f"There is no stack {self.title}. Give --stack and --region, or run `{DEPLOY}`.") from None
        self.status = found["StackStatus"]
        self.outputs = {output["OutputKey"]: output["OutputValue"] for output in found.get("Outputs", [])}
        if not self.outputs.keys() >= {"WebhookUrl", "Store", "Vault"}:
            raise SystemExit(
                f"The stack {self.title} is {self.status} and holds no bot. Its events in the CloudFormation console "
                "say why; after a failed first deploy, run `sam delete` and deploy again."
            )
        parameters = {each["ParameterKey"]: each["ParameterValue"] for each in found["Parameters"]}
        self.api_url = parameters["TelegramApiUrl"]
        self.store = DynamoStore(self.aws, self.outputs["Store"])
        self.vault = Vault(self.aws, self.outputs["Vault"], Clock())

    def concurrency(self) -> int:
        """How many functions the account may run at once."""
        return self.lambdas.get_account_settings()["AccountLimit"]["UnreservedConcurrentExecutions"]


# By words in AWS's own message.
ADVICE = {
    "Could not connect": "Check your network and the region.",
    "config profile": "Check AWS_PROFILE and samconfig.toml against `aws configure list-profiles`.",
    "ResourceNotFound": "Check the name and the region.",
    "xpired": "Sign in to AWS again.",
    "AccessDenied": "Use the credentials that deployed the stack.",
}


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except exceptions.NoRegionError:
        raise SystemExit("No AWS region is set. Run this where you ran `sam deploy`, or give --region.") from None
    except exceptions.NoCredentialsError:
        raise SystemExit("No AWS credentials were found. Run `aws configure`, or set AWS_PROFILE.") from None
    except AWS_TROUBLE as error:
        said = " ".join(str(error).split()).rstrip(".")
        advice = next((advice for words, advice in ADVICE.items() if words in said), "")
        raise SystemExit(f"AWS: {said}. {advice}".rstrip()) from None


def _guided() -> dict[str, str]:
    """What `sam deploy --guided` was told, which need not be the account's default region."""
    try:
        saved = tomllib.loads(SAVED.read_text("utf-8-sig"))
        told = _table(saved, "default", "global", "parameters") | _table(saved, "default", "deploy", "parameters")
        used = {name: told[name] for name in ("stack_name", "region", "profile") if name in told}
        for name, value in used.items():
            if not isinstance(value, str):
                raise ValueError(f"{name} should be text in quotes")
    except FileNotFoundError:
        return {}
    except (OSError, ValueError, RecursionError) as error:
        raise SystemExit(f"Cannot read samconfig.toml: {error}.") from None
    return {name: value.strip() for name, value in used.items() if value.strip()}


def _table(toml: dict[str, Any], *path: str) -> dict[str, Any]:
    for name in path:
        toml = toml.get(name, {})
        if not isinstance(toml, dict):
            raise ValueError(f"{name} should be a table, as in [{'.'.join(path)}]")
    return toml
