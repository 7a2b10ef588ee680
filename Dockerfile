# Two targets: cpu, the default, and cuda. docs/deploying.md says how to use them.
FROM python:3.11-slim AS base
RUN python -m venv /opt/mensetsu \
    && useradd --uid 1000 --create-home mensetsu \
    && install -d -m 700 -o mensetsu -g mensetsu /data /cache
# /data holds the recordings and, with no PostgreSQL, the database. /cache holds the models.
ENV PATH=/opt/mensetsu/bin:$PATH MENSETSU_HOME=/data XDG_CACHE_HOME=/cache TTS_HOME=/cache
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=10s --start-period=15m CMD ["python", "-c", \
    "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/health'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["mensetsu"]
# --first-admin is left out, because it would write a token into the container's log.
CMD ["serve", "--host", "0.0.0.0"]

# On Linux, pip's usual torch is built for CUDA. TORCH_INDEX can name an index of other builds.
FROM base AS installed
ARG TORCH_INDEX=""
ARG EXTRAS=cluster
WORKDIR /source
RUN --mount=source=constraints.txt,target=constraints.txt \
    pip install --no-cache-dir --no-deps -c constraints.txt ${TORCH_INDEX:+--index-url "$TORCH_INDEX"} torch
RUN --mount=target=.,rw pip install --no-cache-dir -c constraints.txt ".[$EXTRAS]"
WORKDIR /data
VOLUME /data /cache

FROM installed AS cuda
# CTranslate2 needs CUDA 12's cuBLAS, whichever version torch installs. The host provides the driver.
RUN pip install --no-cache-dir nvidia-cublas-cu12==12.9.3.13
ENV LD_LIBRARY_PATH=/opt/mensetsu/lib/python3.11/site-packages/nvidia/cublas/lib \
    NVIDIA_DRIVER_CAPABILITIES=compute,utility
USER 1000:1000

FROM installed AS cpu
ENV MENSETSU_DEVICE=cpu
USER 1000:1000
