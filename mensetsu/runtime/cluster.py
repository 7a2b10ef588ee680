"""Engines as Ray Serve deployments. Ray places the replicas, routes the calls, and replaces what dies."""

from __future__ import annotations

import contextlib
import logging
import os
import time
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from importlib.util import find_spec
from typing import Any

from mensetsu.data.errors import InputError
from mensetsu.runtime.engines import RATE, BusyError, CrashError
from mensetsu.runtime.local_ray import LOOPBACK, private_environment
from mensetsu.runtime.workers import BATCH_LIMIT, Recipe
from mensetsu.settings import Settings

PATIENCE_S, PATIENCE_S_PER_S = 60, 4
"""For a call, and for each second of sound in it. Work that is given up goes on, so a long answer must have time."""
BACKGROUND_PATIENCE_S = 3600
MOST_THREADS = 8
STARTING = ("NOT_STARTED", "DEPLOYING")

log = logging.getLogger(__name__)


class Deployed:
    """Stands in for an engine, and fails as a worker process does."""

    def __init__(self, handle: Any, patience_s: float) -> None:
        self._handle, self._patience_s = handle, patience_s

    def __getattr__(self, method: str) -> Callable[..., Any]:
        return partial(self._run, method)

    def _run(self, method: str, *arguments: Any) -> Any:
        from ray.exceptions import ActorDiedError, RayError
        from ray.serve.exceptions import RayServeException

        clips = arguments[0] if method in ("transcribe_pieces", "transcribe") else ()
        patience_s = self._patience_s + PATIENCE_S_PER_S * sum(len(clip.samples) for clip in clips) / RATE
        for _ in range(2):
            response = self._handle.remote(method, *arguments)
            try:
                result = response.result(timeout_s=patience_s)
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
    def __init__(self, settings: Settings) -> None:
        import ray

        nodes, resources = (
            [node["NodeManagerAddress"] for node in ray.nodes() if node["Alive"]],
            ray.cluster_resources(),
        )
        self.machines, self.replicas = len(set(nodes)), settings.replicas or len(nodes)
        self._chosen = bool(settings.replicas)
        self._threads = min(max(int(resources.get("CPU", 1) / self.replicas), 1), MOST_THREADS)
        self._gpus = resources.get("GPU", 0) if settings.device != "cpu" else 0
        self.gpu_share = settings.gpu_share if self._gpus else 0

    def _will_do(self, label: str, kind: str) -> bool:
        """To deploy anew cuts the other web processes off, so it is not done merely because a node is down."""
        its_kind, _, replicas = label.rpartition("-")
        return its_kind == kind and (int(replicas) == self.replicas if self._chosen else int(replicas) >= self.replicas)

    def deploy(self, recipes: Mapping[str, Recipe], edition: str) -> dict[str, Deployed]:
        """What another web process has deployed is used as it is, unless it is of another `edition`."""
        from ray import serve

        from mensetsu.runtime.replica import Replica

        if (wanted := self.replicas * self.gpu_share * sum(each.gpu for each in recipes.values())) > self._gpus:
            problem = f"the replicas want {wanted:g} GPUs, and the cluster has {self._gpus:g}"
            raise InputError(f"{problem}: lower MENSETSU_REPLICAS or MENSETSU_GPU_SHARE")
        logging.getLogger("ray.serve").setLevel(logging.ERROR)
        quiet = {"log_level": "WARNING", "enable_access_log": False}
        serve.start(proxy_location="Disabled", logging_config=quiet)
        there, targets = serve.status().applications, []
        for name, recipe in recipes.items():
            app, kind = f"mensetsu-{name}", f"{name}-{edition}-{round(100 * self.gpu_share)}"
            labels = there[app].deployments if app in there and there[app].status != "DEPLOY_FAILED" else ()
            if any(self._will_do(label, kind) for label in labels):
                continue
            deployment = serve.deployment(
                Replica,
                name=f"{kind}-{self.replicas}",
                num_replicas=self.replicas,
                # The engines take turns on the cores, so none reserves any.
                ray_actor_options={"num_cpus": 0, "num_gpus": self.gpu_share * recipe.gpu},
                max_ongoing_requests=2 * BATCH_LIMIT,
                max_constructor_retry_count=3,
            )
            targets.append(serve.RunTarget(deployment.bind(recipe, self._threads), app, None, quiet))
        try:
            serve.run_many(targets) if targets else None
        except RuntimeError as error:
            raise InputError(f"Ray could not start an engine: {str(error).strip().splitlines()[-1]}") from None
        # Another web process may have begun them.
        while any(serve.status().applications[f"mensetsu-{name}"].status in STARTING for name in recipes):
            time.sleep(1)
        return {
            name: Deployed(
                serve.get_app_handle(f"mensetsu-{name}"), BACKGROUND_PATIENCE_S if recipe.background else PATIENCE_S
            )
            for name, recipe in recipes.items()
        }


@contextlib.contextmanager
def connected(settings: Settings) -> Iterator[Cluster]:
    """To the Ray in RAY_ADDRESS, where the deployments then stay, or else to one that lasts as long as this."""
    if not find_spec("ray"):
        raise InputError("--ray: Ray is not installed. Run: scripts/setup cluster")
    address, own_home = os.environ.get("RAY_ADDRESS") or "local", os.environ.get("HOME", "")
    with contextlib.ExitStack() as stack:
        os.environ["RAY_USAGE_STATS_ENABLED"], options = "0", {}
        if address == "local":
            os.environ.update(stack.enter_context(private_environment()))
            options = {"include_dashboard": False, "_node_ip_address": LOOPBACK, "object_store_memory": 256_000_000}
        import ray  # Only now, since it reads the environment.

        try:
            ray.init(address, namespace="mensetsu", log_to_driver=False, logging_level=logging.ERROR, **options)
        except (OSError, RuntimeError, ValueError, ray.exceptions.RayError) as error:
            raise InputError(f"RAY_ADDRESS: Ray at {address} cannot be used: {error}") from None
        finally:
            os.environ["HOME"] = own_home
        stack.callback(ray.shutdown)
        yield Cluster(settings)
