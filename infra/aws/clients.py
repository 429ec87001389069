"""boto3 clients that give up soon enough for a player to be told, and which of their errors a retry may mend."""

from functools import cached_property
from typing import TYPE_CHECKING

import boto3
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

if TYPE_CHECKING:
    from mypy_boto3_dynamodb import DynamoDBClient
    from mypy_boto3_scheduler import EventBridgeSchedulerClient
    from mypy_boto3_sqs import SQSClient
    from mypy_boto3_ssm import SSMClient

AWS_TROUBLE = (BotoCoreError, ClientError)
BRISK = Config(connect_timeout=1, read_timeout=3, retries={"mode": "standard", "total_max_attempts": 3})
# For the functions, whose every call the tests have checked against botocore's models already.
UNCHECKED = BRISK.merge(Config(parameter_validation=False))
PATIENT = Config(connect_timeout=5, read_timeout=30, retries={"mode": "standard", "total_max_attempts": 5})


class Clients:
    """Each is made on first use, since making one is a good part of a cold start.

    Their calls block the event loop. They take milliseconds, and a function has one request to answer.
    """

    def __init__(self, session: boto3.Session, config: Config = BRISK) -> None:
        self.session, self.config = session, config

    @cached_property
    def dynamodb(self) -> "DynamoDBClient":
        return self.session.client("dynamodb", config=self.config)

    @cached_property
    def scheduler(self) -> "EventBridgeSchedulerClient":
        return self.session.client("scheduler", config=self.config)

    @cached_property
    def sqs(self) -> "SQSClient":
        return self.session.client("sqs", config=self.config)

    @cached_property
    def ssm(self) -> "SSMClient":
        return self.session.client("ssm", config=self.config)
