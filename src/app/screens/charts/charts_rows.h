/* screen_rows.h says how these are used. */
SCREEN(SCREEN_CHARTS, charts_screen)
MENU(MENU_CHARTS, charts_menu)
MENU(MENU_CHART_DETECTORS, chart_detectors_menu)
ACTION(ACTION_SHOW_CHART, show_chart, .feature = FEATURE_CHART)
