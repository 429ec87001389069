"""What `make test` leaves to `make test-all`, besides the tests that carry the `slow` mark themselves."""

# Those that start Chromium, SAM or ministack.
FIXTURES = {"browser", "built", "emulator"}

# A module, with the beginnings of its slow tests' names. ALL is the whole module.
ALL = ("test_",)
TESTS = {
    "game/computer/conversation/test_conversation.py": ("test_what_a_truthful_computer_says",),
    "game/computer/inference/test_memory.py": ALL,
    "game/computer/test_any_claim.py": ("test_every_claim", "test_computers_talk"),
    "game/computer/test_deduction.py": ("test_every_step_is_true",),
    "game/computer/test_measuring.py": ("test_the_table_is_of", "test_the_rates_on_show"),
    "game/computer/test_new_box.py": ALL,
    "game/computer/test_simulate.py": ALL,
    "game/computer/test_training.py": ALL,
    "game/night/test_properties.py": ALL,
    "game/puzzle/test_daily.py": ("test_one_vote", "test_every_", "test_the_days_differ"),
    "handlers/cli/hosting/test_backup.py": ("test_a_game_goes_on", "test_a_full_disk"),
    "handlers/cli/hosting/test_doctor.py": ("test_a_running_bot",),
    "handlers/cli/hosting/test_health.py": ("test_it_is_bad", "test_idle", "test_serve"),
    "handlers/cli/hosting/test_packaging.py": ("test_serve",),
    "handlers/cli/test_replay.py": ("test_a_bad_record", "test_an_array", "test_it_draws", "test_a_small_file"),
    "handlers/conversations/test_advice.py": ("test_every_command_offered",),
    "handlers/conversations/test_secrecy.py": ("test_two_deals_of_one_deck",),
    "handlers/picture/test_picture.py": ("test_every_role_is_drawn", "test_any_name"),
    "handlers/screens/test_keypad.py": ("test_every_question",),
    "handlers/screens/test_screens.py": ("test_every_screen_fits",),
    "handlers/test_parsers.py": ALL,
    "handlers/text/reading/test_decks.py": ("test_one_slip",),
    "handlers/text/test_catalogue.py": ("test_any_night",),
    "infra/aws/test_build.py": ALL,
    "infra/local/test_outages.py": ALL,
    "infra/local/test_serve.py": ALL,
    "simulator/test_simulator.py": ALL,
    "test_install.py": ALL,
}


def is_slow(module, name, fixtures):
    return name.startswith(TESTS.get(module, ())) or not FIXTURES.isdisjoint(fixtures)
