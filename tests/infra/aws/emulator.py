"""Builds the stack with SAM and deploys it to ministack, on loopback and with dummy credentials."""

import asyncio
import http.client
import json
import os
import platform
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import boto3
import botocore.loaders
import botocore.session
import pytest

from infra.aws.clients import PATIENT, Clients
from infra.aws.dynamo import DynamoStore
from tests import ROOT

# Not the default one, so that nothing can rely on that.
REGION = "eu-west-1"
MODELS = botocore.loaders.Loader()
THIS_MACHINE = {
    "LAMBDA_PYTHON": platform.python_version(),
    "LAMBDA_PLATFORM": f"{platform.machine().replace('arm64', 'aarch64')}-"
    + ("apple-darwin" if sys.platform == "darwin" else "manylinux_2_34"),
}


def tool(name):
    found = shutil.which(name, path=Path(sys.executable).parent) or shutil.which(name)
    return found or pytest.skip(f"{name} is not installed: run `make emulators`")


def wait_for(what, found, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := found()):
        assert time.monotonic() < deadline, f"waited {seconds} s for {what}"
        time.sleep(0.05)
    return result


def sealed(folder, port=9):
    """An environment that knows no real account and no address but the emulator's."""
    # A recent check keeps SAM from asking the network for a newer version of itself.
    (folder / "metadata.json").write_text(json.dumps({"telemetryEnabled": False, "lastVersionCheck": time.time()}))
    ours = ("AWS_", "SAM_", "ONUW_", "TELEGRAM_")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)} | {
        "AWS_ENDPOINT_URL": f"http://127.0.0.1:{port}",
        "AWS_ACCESS_KEY_ID": "test",
        "AWS_SECRET_ACCESS_KEY": "test",
        "AWS_DEFAULT_REGION": REGION,
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_CONFIG_FILE": os.devnull,
        "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
        "SAM_CLI_TELEMETRY": "0",
        "__SAM_CLI_APP_DIR": str(folder),
        "DOCKER_HOST": f"unix://{folder}/no-docker",
        "UV_PYTHON_DOWNLOADS": "never",
        "TELEGRAM_API_URL": "http://127.0.0.1:9",
        "no_proxy": ",".join(filter(None, ["127.0.0.1", os.environ.get("no_proxy")])),
    }


def sam(environment, folder, *arguments):
    done = subprocess.run(
        [tool("sam"), *map(str, arguments)], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


def build(folder, *functions, target=THIS_MACHINE, code=ROOT):
    """The folder that holds the built template and a folder for each function."""
    sam(sealed(folder) | target, folder, "build", *functions, "--parallel", "--template", code / "template.yaml")
    return folder / ".aws-sam/build"


class Emulator:
    def __init__(self, folder, port):
        self.folder, self.port = folder, port
        self.environment = sealed(folder, port)
        self.aws = Clients(Loopback(port), PATIENT)
        # Made up front, because a session is not for several threads.
        services = ("cloudformation", "iam", "lambda", "logs")
        self.client = {service: self.aws.session.client(service) for service in services}.get
        self.aws.dynamodb, self.aws.sqs, self.aws.ssm  # noqa: B018

    def empty_store(self):
        name = f"store-{uuid.uuid4()}"
        self.aws.dynamodb.create_table(
            TableName=name,
            BillingMode="PAY_PER_REQUEST",
            AttributeDefinitions=[{"AttributeName": "key", "AttributeType": "S"}],
            KeySchema=[{"AttributeName": "key", "KeyType": "HASH"}],
        )
        return DynamoStore(self.aws, name)

    def deploy(self, built, name, **parameters):
        overrides = [f"{key}={value}" for key, value in parameters.items()]
        options = [
            "--resolve-s3",
            "--capabilities",
            "CAPABILITY_IAM",
            "--no-confirm-changeset",
            "--parameter-overrides",
        ]
        environment = self.environment | {"SAM_CLI_POLL_DELAY": "0.5"}
        sam(
            environment,
            self.folder,
            "deploy",
            "-t",
            built / "template.yaml",
            "--stack-name",
            name,
            *options,
            *overrides,
        )
        return Deployed(self, name)

    def onuw(self, *arguments, typed="", folder=None, **settings):
        command, environment = [tool("onuw"), *map(str, arguments)], self.environment | settings
        done = subprocess.run(
            command, input=typed, cwd=folder or self.folder, env=environment, capture_output=True, text=True
        )
        assert "Traceback" not in done.stderr, done.stderr
        return done


class Loopback(boto3.Session):
    """Blind to whatever AWS settings this machine has."""

    def __init__(self, port):
        core = botocore.session.Session({"profile": (None, None, None, None)})
        core.set_config_variable("config_file", os.devnull)
        core.set_config_variable("credentials_file", os.devnull)
        core.register_component("data_loader", MODELS)
        super().__init__("test", "test", region_name=REGION, botocore_session=core)
        self.url = f"http://127.0.0.1:{port}"

    def client(self, service, **options):
        return super().client(service, endpoint_url=self.url, **options)


class Deployed:
    def __init__(self, emulator, name):
        self.emulator, self.name = emulator, name
        cloudformation = emulator.client("cloudformation")
        outputs = cloudformation.describe_stacks(StackName=name)["Stacks"][0]["Outputs"]
        self.outputs = {output["OutputKey"]: output["OutputValue"] for output in outputs}
        resources = cloudformation.describe_stack_resources(StackName=name)["StackResources"]
        self.resources = {each["LogicalResourceId"]: each["PhysicalResourceId"] for each in resources}
        self.store = DynamoStore(emulator.aws, self.outputs["Store"])

    def post(self, body, secret):
        """The URL looks like a real one, so it only ever serves as the Host header."""
        headers = {"Host": urlsplit(self.outputs["WebhookUrl"]).netloc, "Content-Type": "application/json"}
        connection = http.client.HTTPConnection("127.0.0.1", self.emulator.port, timeout=60)
        try:
            connection.request(
                "POST", "/", body, headers | ({"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {})
            )
            response = connection.getresponse()
            return response.status, response.read()
        finally:
            connection.close()

    def items(self):
        async def collect():
            return {key: json.loads(item.body) async for key, item in self.store.scan()}

        return asyncio.run(collect())

    def logs(self):
        pages = (
            self.emulator.client("logs").get_paginator("filter_log_events").paginate(logGroupName=self.outputs["Logs"])
        )
        return [line for page in pages for event in page["events"] for line in event["message"].splitlines()]

    def logged(self, message):
        lines = (json.loads(line) for line in self.logs() if line.startswith("{"))
        return [line for line in lines if line["message"].startswith(message)]


@contextmanager
def ministack(folder, roles=True):
    """With the template's roles enforced, and a new account's concurrency."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    emulator, scratch = Emulator(folder, port), tempfile.mkdtemp(dir=_memory() or folder)
    settings = {
        "BIND_HOST": "127.0.0.1",
        "MINISTACK_HOST": "127.0.0.1",
        "GATEWAY_PORT": str(port),
        "SFTP_ENABLED": "0",
        "IOT_MTLS_ENABLED": "0",
        "AUTH": str(roles),
        "LAMBDA_ACCOUNT_CONCURRENCY": "10",
        "TMPDIR": scratch,
    }
    with (folder / "ministack.log").open("w") as log:
        process = subprocess.Popen(
            [tool("ministack")], env=emulator.environment | settings, stdout=log, stderr=log, start_new_session=True
        )
    try:
        wait_for("ministack to listen", lambda: _listens(port))
        yield emulator
    finally:
        # Its group holds the functions' processes too.
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        shutil.rmtree(scratch, ignore_errors=True)


def _memory():
    """Each of a function's processes unpacks the artefact afresh, which on a disk can take longer than the tests."""
    with suppress(OSError):
        shm = os.statvfs("/dev/shm")
        return shm.f_bavail * shm.f_frsize > 8 << 30 and not shm.f_flag & os.ST_NOEXEC and "/dev/shm"


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
