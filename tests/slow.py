"""What `make test` leaves to `make test-all`, besides the tests that carry the `slow` mark themselves."""

# Those that start SAM or ministack.
FIXTURES = {"built", "emulator"}

# A module, with the beginnings of its slow tests' names. ALL is the whole module.
ALL = ("test_",)
TESTS = {
    "browser/test_game.py": ALL,
    "browser/test_page.py": ("test_the_", "test_a_countdown", "test_a_ph", "test_a_reply", "test_news", "test_unsent"),
    "game/computer/conversation/test_conversation.py": (
        "test_what_a_truthful_computer_says",
        "test_below_hard",
        "test_whatever_a_person",
        "test_only_a_plan_with_one_victim",
    ),
    "game/computer/inference/test_engine.py": ("test_the_engine_agrees",),
    "game/computer/inference/test_memory.py": ALL,
    "game/computer/talk/test_talk.py": ("test_on_any_deck",),
    "game/computer/test_any_claim.py": ("test_every_claim", "test_computers_talk"),
    "game/computer/test_boxes.py": ("test_any_deck_is_played",),
    "game/computer/test_deduction.py": ("test_every_step_is_true",),
    "game/computer/test_measuring.py": ("test_the_table_is_of", "test_the_rates_on_show", "test_one_card"),
    "game/computer/test_new_box.py": ALL,
    "game/computer/test_review.py": ("test_each_vote_is_given",),
    "game/computer/test_simulate.py": ALL,
    "game/computer/test_training.py": ALL,
    "game/computer/vote/test_vote.py": ("test_each_reason_is_true",),
    "game/night/test_properties.py": ALL,
    "game/puzzle/test_daily.py": ("test_one_vote", "test_every_", "test_the_days_differ"),
    "game/test_thinking.py": ("test_changing_all",),
    "handlers/cli/chat_check/test_assumptions.py": ("test_the_playground_is_as_assumed",),
    "handlers/cli/hosting/test_backup.py": ("test_a_game_goes_on", "test_a_full_disk"),
    "handlers/cli/hosting/test_doctor.py": ("test_a_running_bot",),
    "handlers/cli/hosting/test_health.py": ("test_it_is_bad", "test_idle", "test_serve"),
    "handlers/cli/hosting/test_packaging.py": ("test_serve",),
    "handlers/cli/test_replay.py": ("test_a_bad_record", "test_an_array", "test_it_draws", "test_a_small_file"),
    "handlers/conversations/test_advice.py": ("test_every_command_offered",),
    "handlers/conversations/test_languages.py": ("test_no_name_turns",),
    "handlers/conversations/test_secrecy.py": ("test_two_deals_of_one_deck", "test_nor_does_fear"),
    "handlers/conversations/test_talk.py": ("test_ten_peoples_claims",),
    "handlers/picture/test_picture.py": (
        "test_every_role_is_drawn",
        "test_any_name",
        "test_every_thread",
        "test_every_look",
        "test_every_icon",
    ),
    "handlers/screens/test_boxes.py": ("test_any_claim", "test_how_i_win_always", "test_whoever_is_told"),
    "handlers/screens/test_keypad.py": ("test_every_question",),
    "handlers/screens/test_screens.py": ("test_every_screen_fits",),
    "handlers/test_parsers.py": ALL,
    "handlers/text/reading/test_decks.py": ("test_one_slip", "test_forgiving_slips"),
    "handlers/text/test_catalogue.py": ("test_any_night",),
    "handlers/text/test_plain.py": ("test_a_plain_text",),
    "infra/aws/test_build.py": ALL,
    "infra/local/test_damage.py": ("test_serve",),
    "infra/local/test_outages.py": ALL,
    "infra/local/test_owner.py": ("test_a_store_takes", "test_serve"),
    "infra/local/test_serve.py": ALL,
    "simulator/test_simulator.py": ALL,
    "test_install.py": ALL,
    "toy_box/test_toy_box.py": ALL,
}


def is_slow(module, name, fixtures):
    return name.startswith(TESTS.get(module, ())) or not FIXTURES.isdisjoint(fixtures)
