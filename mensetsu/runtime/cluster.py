"""Engines as Ray Serve deployments. Ray places the replicas, routes the calls, and replaces what dies."""

from __future__ import annotations

import contextlib
import logging
import os
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from importlib.util import find_spec
from typing import Any, Concatenate, Generic

from mensetsu.data.errors import InputError
from mensetsu.runtime.engines import RATE, BusyError, CrashError
from mensetsu.runtime.hosts import Arguments, Engine, Result
from mensetsu.runtime.local_ray import private_environment
from mensetsu.runtime.logs import current_work
from mensetsu.runtime.priority import PATIENCE
from mensetsu.runtime.workers import CPU, Recipe
from mensetsu.settings import Settings

TIMEOUT_S, TIMEOUT_S_PER_S = 60, 4
"""A call's timeout, and what each second of audio adds. A replica finishes a call that timed out, so be generous."""
BACKGROUND_TIMEOUT_S = 3600
MAX_THREADS = 8
MAX_CALLS = 512
"""How many calls Ray passes to a replica at once. The replica's own queue orders, batches and refuses them."""
STARTING = ("NOT_STARTED", "DEPLOYING")

log = logging.getLogger(__name__)


class RayHost(Generic[Engine]):
    """Hosts an engine as a Ray Serve deployment. It raises the same errors as a worker process."""

    def __init__(self, handle: Any, timeout_s: float) -> None:
        self._handle, self._timeout_s = handle, timeout_s
        self._retrying = threading.Lock()

    def call(
        self,
        method: Callable[Concatenate[Engine, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Run one of the engine's methods on a replica, and wait for its result."""
        assert not kwargs, "arguments go to a replica by position"
        return self._run(method.__name__, *args)

    def _run(self, method: str, *arguments: Any) -> Any:
        from ray.exceptions import ActorDiedError, RayError
        from ray.serve.exceptions import RayServeException

        clips = arguments[0] if method in ("transcribe_pieces", "transcribe") else ()
        timeout_s = self._timeout_s + TIMEOUT_S_PER_S * sum(len(clip.samples) for clip in clips) / RATE
        options = {"patience_s": PATIENCE.get(), "work": current_work()}
        timeout_s += min(PATIENCE.get(), BACKGROUND_TIMEOUT_S)
        for is_retry in (False, True):
            # A replica takes all its calls with it. They are retried one at a time, so that only the cause fails.
            with self._retrying if is_retry else contextlib.nullcontext():
                response = self._handle.remote(method, *arguments, alone=is_retry, **options)
                try:
                    result = response.result(timeout_s=timeout_s)
                except ActorDiedError:
                    log.warning("A replica died in %s.", method)
                    continue
                except (RayError, RayServeException, TimeoutError) as error:
                    with contextlib.suppress(RayError, RayServeException):
                        response.cancel()
                    log.warning("No replica answered %s (%s).", method, type(error).__name__)
                    raise BusyError("no replica answered") from None
            if isinstance(result, Exception):
                raise result
            return result
        raise CrashError(f"the engine crashed twice in {method}")


class Cluster:
    """The connected Ray cluster, and how many replicas of each engine it runs."""

    def __init__(self, settings: Settings) -> None:
        import ray

        nodes, resources = (
            [node["NodeManagerAddress"] for node in ray.nodes() if node["Alive"]],
            ray.cluster_resources(),
        )
        self.machines, self.replicas = len(set(nodes)), settings.replicas or len(nodes)
        self._chosen = bool(settings.replicas)
        self.threads = min(max(int(resources.get("CPU", 1) / self.replicas), 1), MAX_THREADS)
        self._gpus = resources.get("GPU", 0) if settings.device != "cpu" else 0
        self.gpu_share = settings.gpu_share if self._gpus else 0
        self.devices: dict[str, str] = {}
        """The kind of device that each deployed engine runs on."""

    def _is_reusable(self, label: str, kind: str) -> bool:
        """Return whether an existing deployment can serve. Deploying anew would cut off the other web processes."""
        its_kind, _, replicas = label.rpartition("-")
        return its_kind == kind and (int(replicas) == self.replicas if self._chosen else int(replicas) >= self.replicas)

    def deploy(self, recipes: Mapping[str, Recipe[Any]], edition: str) -> dict[str, RayHost[Any]]:
        """Deploy each engine, or reuse another web process's deployment of the same `edition`. Return their hosts."""
        from ray import serve

        from mensetsu.runtime.replica import Replica

        shares = {
            name: self.gpu_share * any(each != CPU for each in recipe.devices) for name, recipe in recipes.items()
        }
        self.devices = {name: "cuda" if share else CPU for name, share in shares.items()}
        if (wanted := self.replicas * sum(shares.values())) > self._gpus:
            problem = f"the replicas want {wanted:g} GPUs, and the cluster has {self._gpus:g}"
            raise InputError(f"{problem}: lower MENSETSU_REPLICAS or MENSETSU_GPU_SHARE")
        logging.getLogger("ray.serve").setLevel(logging.ERROR)
        quiet = {"log_level": "WARNING", "enable_access_log": False}
        serve.start(proxy_location="Disabled", logging_config=quiet)
        there, targets = serve.status().applications, []
        for name, recipe in recipes.items():
            app, kind = f"mensetsu-{name}", f"{name}-{edition}-{round(100 * self.gpu_share)}"
            labels = there[app].deployments if app in there and there[app].status != "DEPLOY_FAILED" else ()
            if any(self._is_reusable(label, kind) for label in labels):
                continue
            deployment = serve.deployment(
                Replica,
                name=f"{kind}-{self.replicas}",
                num_replicas=self.replicas,
                # The engines take turns on the cores, so none reserves any.
                ray_actor_options={"num_cpus": 0, "num_gpus": shares[name]},
                max_ongoing_requests=MAX_CALLS,
                max_constructor_retry_count=3,
            )
            targets.append(serve.RunTarget(deployment.bind(recipe, self.threads), app, None, quiet))
        try:
            serve.run_many(targets) if targets else None
        except RuntimeError as error:
            raise InputError(f"Ray could not start an engine: {str(error).strip().splitlines()[-1]}") from None
        # Another web process may have begun them.
        while any(serve.status().applications[f"mensetsu-{name}"].status in STARTING for name in recipes):
            time.sleep(1)
        return {
            name: RayHost(
                serve.get_app_handle(f"mensetsu-{name}"), BACKGROUND_TIMEOUT_S if recipe.background else TIMEOUT_S
            )
            for name, recipe in recipes.items()
        }


@contextlib.contextmanager
def connected(settings: Settings) -> Iterator[Cluster]:
    """Connect to the Ray at RAY_ADDRESS, whose deployments outlive this, or else start a local Ray for the duration."""
    if not find_spec("ray"):
        raise InputError("--ray: Ray is not installed. Run: scripts/setup cluster")
    address, own_home = os.environ.get("RAY_ADDRESS") or "local", os.environ.get("HOME", "")
    with contextlib.ExitStack() as stack:
        os.environ["RAY_USAGE_STATS_ENABLED"], options = "0", {}
        if address == "local":
            os.environ.update(stack.enter_context(private_environment()))
            options = {"include_dashboard": False, "object_store_memory": 256_000_000}
        import ray  # Only now, since it reads the environment.

        try:
            ray.init(address, namespace="mensetsu", log_to_driver=False, logging_level=logging.ERROR, **options)
        except (OSError, RuntimeError, ValueError, ray.exceptions.RayError) as error:
            raise InputError(f"RAY_ADDRESS: Ray at {address} cannot be used: {error}") from None
        finally:
            os.environ["HOME"] = own_home
        stack.callback(ray.shutdown)
        yield Cluster(settings)
