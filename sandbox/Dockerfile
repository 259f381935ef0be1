# Where generated code runs. BASE may be any Debian image with Python 3.11 or later and pip.
ARG BASE=python:3.12-slim
FROM ${BASE}

# The font covers Chinese.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends fonts-wqy-microhei \
    && rm -r /var/lib/apt/lists/* \
    && python3 -m pip install --no-cache-dir --only-binary :all: --root-user-action ignore \
        "matplotlib==3.11.*" "numpy==2.*" "pandas==3.0.*" "scipy==1.*" \
    && echo "font.family: DejaVu Sans, WenQuanYi Micro Hei" > /etc/matplotlibrc

# /work is the only writable folder. On a machine with many cores, BLAS threads would use up the process limit.
ENV HOME=/work TMPDIR=/work MPLBACKEND=agg MATPLOTLIBRC=/etc/matplotlibrc OPENBLAS_NUM_THREADS=1
