FROM python:3.11-slim

WORKDIR /build
COPY . .
RUN pip install --no-cache-dir -c constraints.txt . \
    && rm -rf /build \
    && useradd --create-home mensetsu \
    && install -d -o mensetsu /data /cache

USER mensetsu
WORKDIR /data
# /data holds the database and the recordings. /cache holds the models, which the first start downloads.
ENV MENSETSU_HOME=/data XDG_CACHE_HOME=/cache
VOLUME /data /cache
EXPOSE 8000
HEALTHCHECK --start-period=15m CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/health')"]
ENTRYPOINT ["mensetsu"]
CMD ["serve", "--host", "0.0.0.0", "--first-admin"]
