AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: A Telegram bot that hosts One Night Ultimate Werewolf. After deploying it, run `onuw connect`.

# No resource has a fixed name and no function reserves concurrency,
# so the stack fits twice in one account, and in a new account with a limit of 10.

Parameters:
  AlarmEmail:
    Description: Where to send alarms. Empty for no alarms.
    Type: String
    Default: ""
    AllowedPattern: '^([^@\s]+@[^@\s]+)?$'
    ConstraintDescription: must be one e-mail address, or empty
  AllowedChats:
    Description: The ids of the only chats that may play, with commas between them. Empty for any chat.
    Type: String
    Default: ""
    AllowedPattern: '^[ ,]*(-?[0-9]{1,19}([ ,]+|$))*$'
    ConstraintDescription: must be chat ids such as -1001234567890, with commas between them, or empty
  Owner:
    Description: Your Telegram id, to manage the bot from its private chat. Send /id to the bot to learn it. Empty for none.
    Type: String
    Default: ""
    AllowedPattern: '^[ ,]*([1-9][0-9]{3,18}([ ,]+|$))*$'
    ConstraintDescription: must be a person's id such as 123456789 (send /id to the bot), several with commas, or empty
  TelegramApiUrl:
    Description: Change this only for a Bot API server of your own.
    Type: String
    Default: https://api.telegram.org
    AllowedPattern: '^https?://[^\s/]+/?$'
    ConstraintDescription: must be a scheme and a host, such as https://api.telegram.org

Conditions:
  Alarmed: !Not [!Equals [!Ref AlarmEmail, ""]]

Globals:
  Function:
    Runtime: python3.13
    Architectures: [arm64]
    # Memory buys CPU: a whole core at 1,769 MB. `python -m tests.bench limits` checks the sizes and timeouts.
    MemorySize: 512
    LoggingConfig:
      LogGroup: !Ref Logs
    Environment:
      Variables:
        ONUW_STACK: !Ref AWS::StackName
        ONUW_TABLE: !Ref Store
        ONUW_VAULT: !Sub /onuw/${AWS::StackName}/bot
        ONUW_QUEUE_URL: !Ref Wakes
        ONUW_QUEUE_ARN: !GetAtt Wakes.Arn
        ONUW_EXTRAS_URL: !Ref Extras
        ONUW_SCHEDULER_ROLE: !GetAtt SchedulerRole.Arn
        ONUW_ALLOWED_CHATS: !Ref AllowedChats
        ONUW_OWNER: !Ref Owner
        TELEGRAM_API_URL: !Ref TelegramApiUrl

Resources:
  Store:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: key, AttributeType: S}
      KeySchema:
        - {AttributeName: key, KeyType: HASH}
      StreamSpecification:
        StreamViewType: KEYS_ONLY
      PointInTimeRecoverySpecification:
        PointInTimeRecoveryEnabled: true

  Wakes:
    Type: AWS::SQS::Queue
    Properties:
      # Lambda refuses less than the timer's Timeout.
      VisibilityTimeout: 70
      RedrivePolicy:
        deadLetterTargetArn: !GetAtt DeadLetters.Arn
        maxReceiveCount: 50

  Extras:
    Type: AWS::SQS::Queue
    Properties:
      # Lambda refuses less than the maker's Timeout.
      VisibilityTimeout: 70
      RedrivePolicy:
        deadLetterTargetArn: !GetAtt DeadLetters.Arn
        maxReceiveCount: 50

  DeadLetters:
    Type: AWS::SQS::Queue
    Properties:
      MessageRetentionPeriod: 1209600

  Logs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: 30

  # ProjectRootDirectory is what SAM copies aside before each build: the real root would bring .venv along.
  Webhook:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ProjectRootDirectory: infra, WorkingDirectory: .}
    Properties:
      CodeUri: .
      Handler: handlers.webhook.handler
      Role: !GetAtt WebhookRole.Arn
      # A player is waiting.
      MemorySize: 1024
      # Telegram may hold each of a few replies for 8 s.
      Timeout: 55
      # Telegram cannot sign requests. The function checks the webhook's secret itself.
      FunctionUrlConfig:
        AuthType: NONE

  Timer:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ProjectRootDirectory: infra, WorkingDirectory: .}
    Properties:
      CodeUri: .
      Handler: handlers.timer.handler
      Role: !GetAtt TimerRole.Arn
      Timeout: 60
      Events:
        Wakes:
          Type: SQS
          Properties:
            Queue: !GetAtt Wakes.Arn
            # One table's vote must not hold up another's deadline.
            BatchSize: 1

  Deliver:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ProjectRootDirectory: infra, WorkingDirectory: .}
    Properties:
      CodeUri: .
      Handler: handlers.deliver.handler
      Role: !GetAtt DeliverRole.Arn
      # It mostly waits for Telegram, and waiting is billed by memory.
      MemorySize: 256
      # A batch's tables go side by side, and Telegram may hold each of a table's dozen messages for 8 s.
      Timeout: 240
      Events:
        Writes:
          Type: DynamoDB
          Properties:
            Stream: !GetAtt Store.StreamArn
            # LATEST can miss writes while the trigger is being made or updated.
            StartingPosition: TRIM_HORIZON
            BatchSize: 20
            ParallelizationFactor: 2
            MaximumRecordAgeInSeconds: 3600
            FilterCriteria:
              Filters:
                - Pattern: >-
                    {"eventName": ["INSERT", "MODIFY"],
                    "dynamodb": {"Keys": {"key": {"S": [{"prefix": "table/"}, {"prefix": "probe/"}]}}}}
            DestinationConfig:
              OnFailure:
                Type: SQS
                Destination: !GetAtt DeadLetters.Arn

  Maker:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ProjectRootDirectory: infra, WorkingDirectory: .}
    Properties:
      CodeUri: .
      Handler: handlers.maker.handler
      Role: !GetAtt MakerRole.Arn
      MemorySize: 1769
      Timeout: 60
      Events:
        Extras:
          Type: SQS
          Properties:
            Queue: !GetAtt Extras.Arn
            BatchSize: 1
            # Ten reviews must not take all of a new account's ten functions.
            ScalingConfig:
              MaximumConcurrency: 3

  # The roles are written out because the ones that SAM makes may read every stream and queue in the account.
  WebhookRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: [sts:AssumeRole], Principal: {Service: lambda.amazonaws.com}}
      Policies:
        - PolicyName: webhook
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              # For the owner's /usage.
              - Effect: Allow
                Action: [dynamodb:Scan]
                Resource: !GetAtt Store.Arn
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:PutItem, dynamodb:DeleteItem]
                Resource: !GetAtt Store.Arn
              - Effect: Allow
                Action: [ssm:GetParameter]
                Resource: !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/onuw/${AWS::StackName}/bot
              - Sid: ForLambdaToLog
                Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt Logs.Arn

  TimerRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: [sts:AssumeRole], Principal: {Service: lambda.amazonaws.com}}
      Policies:
        - PolicyName: timer
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:PutItem]
                Resource: !GetAtt Store.Arn
              - Effect: Allow
                Action: [ssm:GetParameter]
                Resource: !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/onuw/${AWS::StackName}/bot
              - Effect: Allow
                Action: [sqs:SendMessage]
                Resource: !GetAtt Wakes.Arn
              - Sid: ForLambdaToPoll
                Effect: Allow
                Action: [sqs:ReceiveMessage, sqs:DeleteMessage, sqs:GetQueueAttributes]
                Resource: !GetAtt Wakes.Arn
              - Sid: ForLambdaToLog
                Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt Logs.Arn

  DeliverRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: [sts:AssumeRole], Principal: {Service: lambda.amazonaws.com}}
      Policies:
        - PolicyName: deliver
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:PutItem, dynamodb:DeleteItem]
                Resource: !GetAtt Store.Arn
              - Effect: Allow
                Action: [ssm:GetParameter]
                Resource: !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/onuw/${AWS::StackName}/bot
              - Effect: Allow
                Action: [sqs:SendMessage]
                Resource: !GetAtt Wakes.Arn
              - Effect: Allow
                Action: [sqs:SendMessage]
                Resource: !GetAtt Extras.Arn
              - Effect: Allow
                Action: [scheduler:CreateSchedule]
                Resource: !Sub arn:${AWS::Partition}:scheduler:${AWS::Region}:${AWS::AccountId}:schedule/default/onuw-*
              - Effect: Allow
                Action: [iam:PassRole]
                Resource: !GetAtt SchedulerRole.Arn
                Condition:
                  StringEquals: {iam:PassedToService: scheduler.amazonaws.com}
              - Sid: ForLambdaToPoll
                Effect: Allow
                Action: [dynamodb:DescribeStream, dynamodb:GetRecords, dynamodb:GetShardIterator]
                Resource: !GetAtt Store.StreamArn
              # This action cannot be narrowed to a resource.
              - Sid: ForLambdaToFindTheStream
                Effect: Allow
                Action: [dynamodb:ListStreams]
                Resource: "*"
              - Sid: ForLambdaToGiveUp
                Effect: Allow
                Action: [sqs:SendMessage]
                Resource: !GetAtt DeadLetters.Arn
              - Sid: ForLambdaToLog
                Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt Logs.Arn

  MakerRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: [sts:AssumeRole], Principal: {Service: lambda.amazonaws.com}}
      Policies:
        - PolicyName: maker
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:PutItem, dynamodb:DeleteItem]
                Resource: !GetAtt Store.Arn
              - Effect: Allow
                Action: [ssm:GetParameter]
                Resource: !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/onuw/${AWS::StackName}/bot
              - Effect: Allow
                Action: [sqs:SendMessage]
                Resource: !GetAtt Extras.Arn
              - Sid: ForLambdaToPoll
                Effect: Allow
                Action: [sqs:ReceiveMessage, sqs:DeleteMessage, sqs:GetQueueAttributes]
                Resource: !GetAtt Extras.Arn
              - Sid: ForLambdaToLog
                Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt Logs.Arn

  SchedulerRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [sts:AssumeRole]
            Principal: {Service: scheduler.amazonaws.com}
            Condition:
              StringEquals: {aws:SourceAccount: !Ref AWS::AccountId}
      Policies:
        - PolicyName: scheduler
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [sqs:SendMessage]
                Resource: !GetAtt Wakes.Arn

  Alarms:
    Type: AWS::SNS::Topic
    Condition: Alarmed
    Properties:
      Subscription:
        - {Protocol: email, Endpoint: !Ref AlarmEmail}

  FailuresAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: Alarmed
    Properties:
      AlarmDescription: A function logged a failure. Run `onuw doctor`.
      Namespace: onuw
      MetricName: Failures
      Dimensions:
        - {Name: Stack, Value: !Ref AWS::StackName}
      Statistic: Sum
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  LateTimersAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: Alarmed
    Properties:
      AlarmDescription: A timer was more than 20 seconds late. Run `onuw doctor`.
      Namespace: onuw
      MetricName: TimerLateness
      Dimensions:
        - {Name: Stack, Value: !Ref AWS::StackName}
      Statistic: Maximum
      ComparisonOperator: GreaterThanThreshold
      Threshold: 20
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  WebhookAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: Alarmed
    Properties:
      AlarmDescription: The webhook crashed or timed out. Run `onuw doctor`.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions:
        - {Name: FunctionName, Value: !Ref Webhook}
      Statistic: Sum
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  TimerAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: Alarmed
    Properties:
      AlarmDescription: The timer crashed or timed out. Run `onuw doctor`.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions:
        - {Name: FunctionName, Value: !Ref Timer}
      Statistic: Sum
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  LateMessagesAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: Alarmed
    Properties:
      AlarmDescription: Messages are more than a minute behind the games. Run `onuw doctor`.
      Namespace: AWS/Lambda
      MetricName: IteratorAge
      Dimensions:
        - {Name: FunctionName, Value: !Ref Deliver}
      Statistic: Maximum
      ComparisonOperator: GreaterThanThreshold
      Threshold: 60000
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  DeadLettersAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: Alarmed
    Properties:
      AlarmDescription: A wake, delivery, picture or review was given up. Run `onuw doctor`.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions:
        - {Name: QueueName, Value: !GetAtt DeadLetters.QueueName}
      Statistic: Maximum
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

Outputs:
  WebhookUrl:
    Value: !GetAtt WebhookUrl.FunctionUrl
  Webhook:
    Value: !Ref Webhook
  Store:
    Value: !Ref Store
  Vault:
    Description: The SSM parameter in which `onuw connect` keeps the token.
    Value: !Sub /onuw/${AWS::StackName}/bot
  DeadLetters:
    Value: !Ref DeadLetters
  Logs:
    Value: !Ref Logs
