"""The tests in tests/page that run on the app with no server too: one or two for each screen.

A test can be listed if it leaves the network alone, and has one player.
"""

MAIN_TESTS = {
    "test_a_newcomer_is_asked_once_and_told_each_tip_once",
    "test_todays_tasks_are_ticked_beside_the_streak_and_the_rating",
    "test_a_custom_table_is_dealt_at_random_or_by_number",
    "test_statistics_lead_to_each_tables_own_figures",
    "test_a_mistake_is_due_at_once_and_rests_once_it_is_solved",
    "test_every_move_over_par_is_listed_and_each_step_shows_its_other_moves",
    "test_a_backup_brings_back_a_game_and_the_settings_and_a_bad_one_is_refused",
    "test_a_double_tap_on_give_up_does_not_also_confirm_it",
    "test_a_hint_gives_the_goal_then_the_card_then_the_place_then_plays",
    "test_a_link_to_a_deal_resumes_its_unfinished_game",
    "test_a_pasted_board_is_previewed_then_played_and_its_title_stays_text",
    "test_a_pause_outlasts_a_reload",
    "test_a_run_is_dragged",
    "test_a_warm_up_is_easy_and_shows_the_sign",
    "test_a_win_is_celebrated_and_counts_once",
    "test_an_exported_link_replays_the_game",
    "test_a_lesson_names_the_broken_rule_and_waits_for_its_own_move",
    "test_files_read_alike_however_they_were_saved",
    "test_hiding_the_clock_reaches_the_screen_behind_the_dialog",
    "test_it_opens_at_the_losing_move_and_shows_a_better_one",
    "test_statistics_count_help_apart_and_open_a_win_in_review",
    "test_the_daily_deal_is_that_of_the_players_date_and_is_resumed",
    "test_the_focus_shows_on_arriving_and_after_giving_up",
    "test_the_home_screen_keeps_every_unfinished_game",
    "test_the_losing_move_is_named_and_one_tap_rewinds_to_before_it",
    "test_typed_moves_and_the_undo_and_redo_keys",
}

QUICK_ON_THE_APP = {
    "test_a_backup_brings_back_a_game_and_the_settings_and_a_bad_one_is_refused",
}
"""Those whose copy on the app is in `make test`. The others' are in `make test-long`."""
