"""Each function's role, as deployed, beside the calls that the function makes."""

from fnmatch import fnmatchcase

import pytest

from handlers.storage import archive
from infra.local.playground import Refusal
from tests.infra.aws.emulator import REGION
from tests.infra.aws.party import Party
from tests.infra.aws.rehearsal import FUNCTIONS, Rehearsal

FIRST_USER = 7_000_000_001
LOGGING = {"logs:CreateLogStream", "logs:PutLogEvents"}
POLLING = {"sqs:ReceiveMessage", "sqs:DeleteMessage", "sqs:GetQueueAttributes"}
# What Lambda itself does under a function's role, from its guide's pages on each trigger.
FOR_LAMBDA = {
    "Webhook": LOGGING,
    "Timer": LOGGING | POLLING,
    "Maker": LOGGING | POLLING,
    "Deliver": LOGGING
    | {f"dynamodb:{action}" for action in ("DescribeStream", "GetRecords", "GetShardIterator", "ListStreams")}
    | {"sqs:SendMessage"},
}


def configuration(live, function):
    return live.stack.emulator.client("lambda").get_function_configuration(FunctionName=live.stack.resources[function])


def statements(live, role_arn):
    iam, name = live.stack.emulator.client("iam"), role_arn.rpartition("/")[2]
    assert iam.list_attached_role_policies(RoleName=name)["AttachedPolicies"] == []
    policies = iam.list_role_policies(RoleName=name)["PolicyNames"]
    documents = [iam.get_role_policy(RoleName=name, PolicyName=policy)["PolicyDocument"] for policy in policies]
    return [statement for document in documents for statement in document["Statement"]]


def needs(call):
    """The actions and resources that IAM checks for a call."""
    account, params = f"{REGION}:000000000000", call.params
    action = f"{call.service}:{call.operation}"
    match call.service:
        case "dynamodb":
            yield action, f"arn:aws:dynamodb:{account}:table/{params['TableName']}"
        case "sqs":
            yield action, f"arn:aws:sqs:{account}:{params['QueueUrl'].rpartition('/')[2]}"
        case "ssm":
            yield action, f"arn:aws:ssm:{account}:parameter{params['Name']}"
        case _:
            yield action, f"arn:aws:scheduler:{account}:schedule/{params.get('GroupName', 'default')}/{params['Name']}"
            yield "iam:PassRole", params["Target"]["RoleArn"]


def refuse(method, params):
    raise Refusal(502)


@pytest.fixture(scope="module")
def calls(live):
    environment = configuration(live, "Deliver")["Environment"]["Variables"] | {"ONUW_OWNER": str(FIRST_USER)}
    with Rehearsal(environment, late=-60) as world, pytest.MonkeyPatch.context() as patch:
        # So that an old game is deleted.
        patch.setattr(archive, "KEPT_GAMES", 2)
        party = Party(world, 5, kind="group")
        for _ in range(3):
            party.play(talk=200)
            # So that the picture is tried again.
            world.playground.before = refuse
            world.pause(5)
            world.playground.before = None
            world.pause(120)
        # So that a deadline passes.
        party.gather()
        party.deal()
        party.dawn()
        with world.acting() as playground:
            party.chat = playground.upgrade(party.chat)
        party.say("usage", party.host.chat)
        party.say("forgetme", party.host.chat)
        party.press([party.host], "forget", chat=party.host.chat)
        world.pause(3600)
        return world.calls


@pytest.mark.parametrize("function", FUNCTIONS)
def test_a_role_allows_each_call_that_its_function_makes_and_nothing_more(live, calls, function):
    role = statements(live, configuration(live, function)["Role"])
    assert {statement["Effect"] for statement in role} == {"Allow"}
    lambdas = [statement for statement in role if statement.get("Sid", "").startswith("ForLambda")]
    assert {action for statement in lambdas for action in statement["Action"]} == FOR_LAMBDA[function]
    assert all(each["Action"] == ["dynamodb:ListStreams"] for each in role if each["Resource"] == "*")

    grants = {(action, each["Resource"]) for each in role if each not in lambdas for action in each["Action"]}
    used = set()
    for action, resource in {need for call in calls if call.function == function for need in needs(call)}:
        allowing = {grant for grant in grants if grant[0] == action and fnmatchcase(resource, grant[1])}
        assert allowing, f"{function} may not {action} on {resource}"
        used |= allowing
    assert used == grants


def test_schedules_run_under_a_role_that_scheduler_may_assume_and_that_reaches_only_their_target(live, calls):
    targets = [call.params["Target"] for call in calls if call.operation == "CreateSchedule"]
    ((role, queue),) = {(target["RoleArn"], target["Arn"]) for target in targets}
    assert statements(live, role) == [{"Effect": "Allow", "Action": ["sqs:SendMessage"], "Resource": queue}]
    trust = live.stack.emulator.client("iam").get_role(RoleName=role.rpartition("/")[2])["Role"]
    assert trust["AssumeRolePolicyDocument"]["Statement"][0]["Principal"] == {"Service": "scheduler.amazonaws.com"}


def test_the_stack_keeps_the_limits_that_aws_checks_and_the_emulator_does_not(live):
    for name, function in {"Wakes": "Timer", "Extras": "Maker"}.items():
        queue = live.stack.emulator.aws.sqs.get_queue_attributes(
            QueueUrl=live.stack.resources[name], AttributeNames=["All"]
        )
        assert int(queue["Attributes"]["VisibilityTimeout"]) >= configuration(live, function)["Timeout"]
    lambdas = live.stack.emulator.client("lambda")
    for function in FUNCTIONS:
        reserved = lambdas.get_function_concurrency(FunctionName=live.stack.resources[function])
        assert "ReservedConcurrentExecutions" not in reserved
        settings = configuration(live, function)
        assert settings["MemorySize"] <= 3008, "a new account's limit"
        assert not any(name.startswith(("AWS_", "LAMBDA_")) for name in settings["Environment"]["Variables"])
