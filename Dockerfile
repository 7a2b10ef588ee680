# Two targets. cuda, the default, uses the NVIDIA cards that it is given, or else the CPU. cpu is gigabytes smaller.
# docs/deploying.md says how to use them.
FROM python:3.11-slim AS base
RUN python -m venv /opt/mensetsu \
    && useradd --uid 1000 --create-home mensetsu \
    && install -d -m 700 -o mensetsu -g mensetsu /data /cache
# /data holds the recordings and, with no PostgreSQL, the database. /cache holds the models, and code compiled for a card.
ENV PATH=/opt/mensetsu/bin:$PATH MENSETSU_HOME=/data XDG_CACHE_HOME=/cache TTS_HOME=/cache PIP_NO_CACHE_DIR=1
VOLUME /data /cache
WORKDIR /source
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=10s --start-period=15m CMD ["python", "-c", \
    "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/health'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["mensetsu"]
# --first-admin is left out, because it would write a token into the container's log.
CMD ["serve", "--host", "0.0.0.0"]

FROM base AS cpu
ARG TORCH_INDEX=""
ARG EXTRAS=cluster
RUN --mount=source=constraints.txt,target=constraints.txt --mount=source=scripts/cpu-torch,target=cpu-torch \
    sh cpu-torch python
RUN --mount=target=.,rw pip install -c constraints.txt ".[$EXTRAS]"
WORKDIR /data
USER 1000:1000

FROM base AS cuda
ARG EXTRAS=cluster
# The largest packages get a layer that outlasts changes to the source. The host provides the driver.
RUN --mount=source=constraints.txt,target=constraints.txt pip install -c constraints.txt torch nvidia-cublas-cu12
RUN --mount=target=.,rw pip install -c constraints.txt ".[gpu${EXTRAS:+,$EXTRAS}]"
ENV NVIDIA_DRIVER_CAPABILITIES=compute,utility
WORKDIR /data
USER 1000:1000
