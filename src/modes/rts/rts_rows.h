/* The RTS's own actions, as in action_list.h. */
CONDITION(when_in_town)
ACTION(ACTION_SCENARIO, set_scenario, .when = when_in_town)
ACTION(ACTION_BUILDING_KIND, set_building_kind, .when = when_in_town)
ACTION(ACTION_BUILDING_SIZE, size_building, .when = when_in_town)
