import pytest


@pytest.fixture(scope="session", autouse=True)
def toolchains(tmp_path_factory):
    """They send nothing out, and Rust compiles serde_json once."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARGO_TARGET_DIR", str(tmp_path_factory.mktemp("cargo")))
        patch.setenv("DOTNET_NOLOGO", "1")
        patch.setenv("DOTNET_CLI_TELEMETRY_OPTOUT", "1")
        patch.setenv("DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE", "1")
        patch.setenv("DOTNET_GENERATE_ASPNET_CERTIFICATE", "false")
        patch.setenv("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1")
        yield
