import os

from hypothesis import HealthCheck, settings

# Commands that tests start inherit this, and so never try to download the screen's driver.
os.environ["SEVENSEAS_SSD1306"] = "fork"

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
